#include "underheel/player/config.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "player/config_line.h"
#include "underheel/io/file.h"
#include "underheel/level/encoding.h"
#include "underheel/store/store.h"

typedef struct {
    Settings settings;
    const char *path;
    ConfigProblems *problems;
    // The line that took the last of an action's keys, unless a later one gave it others. Or 0.
    int64_t last_key_lines[ACTION_COUNT];
} Parser;

static void add_problem(ConfigProblems *problems, Problem problem, const char *path, int64_t line) {
    char text[PROBLEM_TEXT_SIZE];
    problem.line = line;
    problem.column = 0;
    problem_in_file(&problem, path);
    problem_describe(&problem, text);
    buffer_format(&problems->all, "%s\n", text);
    if (problems->count++ == 0) {
        problems->first = problem;
    }
}

static bool same_keys(const Bindings *a, const Bindings *b, Action action) {
    return memcmp(a->keys[action], b->keys[action], sizeof a->keys[action]) == 0;
}

static bool keeps_a_key(const Bindings *before, const Bindings *after, Action action) {
    for (int i = 0; i < bindings_count(before, action); i++) {
        if (bindings_action(after, before->keys[action][i]) == action) {
            return true;
        }
    }
    return false;
}

// A key that only the layout put in a line's way is no fault of that line.
static bool was_moved_by_layout(const Settings *settings, Action action) {
    const Bindings usual = bindings_preset(LAYOUT_QWERTY);
    const Bindings preset = bindings_preset(settings->layout);
    return bindings_count(&settings->own_keys, action) == 0 && !same_keys(&usual, &preset, action);
}

static void note_lost_keys(Parser *parser, const Settings *before, Action given, int64_t number) {
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (!keeps_a_key(&before->bindings, &parser->settings.bindings, action) &&
            !was_moved_by_layout(before, action)) {
            parser->last_key_lines[action] = number;
        }
    }
    parser->last_key_lines[given] = 0;
}

// Zoom and point give up their keys quietly: many players jump with them, and can do without.
static void complain_of_lost_keys(const Parser *parser) {
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (parser->last_key_lines[action] > 0 && action != ACTION_ZOOM && action != ACTION_POINT) {
            const Setting *setting = setting_of_action(action);
            Problem problem;
            problem_set(&problem, 0, 0, "this takes %s's last key, so that is now '%s'; set %s",
                        setting->label, bindings_main_key(&parser->settings.bindings, action).text,
                        setting->name);
            add_problem(parser->problems, problem, parser->path, parser->last_key_lines[action]);
        }
    }
}

// A line at a time, so that every bad one is named and none is taken to continue another.
static void apply_lines(Parser *parser, Text text, bool keys) {
    Text raw;
    for (int64_t number = 1; text_take_line(&text, &raw); number++) {
        ConfigLine line = config_line_read(raw);
        const bool is_keys = line.setting != NULL && line.setting->kind == SETTING_KEYS;
        if (is_keys != keys) {
            continue;
        }
        const Settings before = parser->settings;
        if (line.setting != NULL) {
            setting_write(line.setting, &parser->settings, text_unquoted(line.value),
                          &line.problem);
        }
        if (line.problem.message[0] != '\0') {
            add_problem(parser->problems, line.problem, parser->path, number);
        } else if (is_keys) {
            note_lost_keys(parser, &before, line.setting->action, number);
        }
    }
}

// A stray byte spoils only its own line, but UTF-16 has no line that could be read or kept.
static bool check_has_lines(Text text, Problem *problem) {
    return memchr(text.start, '\0', text.length) == NULL || encoding_check(text, problem);
}

Settings config_parse(Text text, const char *path, ConfigProblems *problems) {
    Parser parser = {.settings = settings_default(), .path = path, .problems = problems};
    Problem problem;
    if (!check_has_lines(text, &problem)) {
        add_problem(problems, problem, path, 0);
        return parser.settings;
    }
    // Keys come last, because what they take from other actions depends on the layout.
    apply_lines(&parser, text_without_byte_order_mark(text), false);
    apply_lines(&parser, text_without_byte_order_mark(text), true);
    complain_of_lost_keys(&parser);
    return parser.settings;
}

static bool read_if_there(const char *path, Buffer *text, Problem *problem) {
    return access(path, F_OK) != 0 || file_read(path, CONFIG_MOST_BYTES, text, problem);
}

Settings config_load(const char *path, ConfigProblems *problems) {
    Buffer text = {0};
    Problem problem;
    if (!read_if_there(path, &text, &problem)) {
        add_problem(problems, problem, path, 0);
        buffer_clear(&text);
    }
    const Settings settings = config_parse(buffer_text(&text), path, problems);
    buffer_free(&text);
    return settings;
}

Settings config_load_quietly(void) {
    ConfigProblems ignored = {0};
    const Settings settings = config_load(store_default_config().text, &ignored);
    buffer_free(&ignored.all);
    return settings;
}

static bool differs(const Setting *setting, const Settings *a, const Settings *b) {
    if (setting->kind == SETTING_KEYS) {
        return !same_keys(&a->own_keys, &b->own_keys, setting->action);
    }
    char texts[2][SETTING_TEXT_SIZE];
    setting_read(setting, a, texts[0]);
    setting_read(setting, b, texts[1]);
    return strcmp(texts[0], texts[1]) != 0;
}

// On the setting's last line, which is the one that counts. False if it has none.
static bool find_value(Text text, const Setting *setting, Text *value) {
    bool found = false;
    Text raw;
    for (text = text_without_byte_order_mark(text); text_take_line(&text, &raw);) {
        const ConfigLine line = config_line_read(raw);
        if (line.setting == setting) {
            *value = line.value;
            found = true;
        }
    }
    return found;
}

static void append_line(Buffer *text, const Setting *setting, const Settings *settings) {
    const Text old = text_without_byte_order_mark(buffer_text(text));
    const char *ending = text_has_any(old, "\r") ? "\r\n" : "\n";
    const bool is_mid_line = old.length > 0 && old.start[old.length - 1] != '\n';
    buffer_format(text, "%s%s = ", is_mid_line ? ending : "", setting->name);
    config_line_add_value(text, setting, settings);
    buffer_add_string(text, ending);
}

// `value` is a part of `text`.
static void replace_value(Buffer *text, Text value, const Setting *setting,
                          const Settings *settings) {
    const Text head = {text->bytes, (size_t)(value.start - text->bytes)};
    const Text tail = text_skip(buffer_text(text), head.length + value.length);
    Buffer edited = {0};
    buffer_add(&edited, head);
    config_line_add_value(&edited, setting, settings);
    // After a name or a key, a comment needs a blank before it.
    if (tail.length > 0 && (tail.start[0] == '#' || tail.start[0] == ';')) {
        buffer_add_string(&edited, " ");
    }
    buffer_add(&edited, tail);
    buffer_free(text);
    *text = edited;
}

static void edit(Buffer *text, const Settings *before, const Settings *after) {
    for (const Setting *setting = setting_table; setting < setting_table + setting_count;
         setting++) {
        Text value;
        if (!differs(setting, before, after)) {
            continue;
        }
        if (find_value(buffer_text(text), setting, &value)) {
            replace_value(text, value, setting, after);
        } else {
            append_line(text, setting, after);
        }
    }
}

// Replaces a file's contents and nothing else: its links, mode and owner stay.
static bool rewrite(const char *path, Text contents, Problem *problem) {
    // This makes the target of a dangling link, and fails on a file that is read-only.
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (descriptor < 0) {
        return file_problem(problem, path, "write it");
    }
    close(descriptor);
    Path target = {0};
    struct stat old;
    if (realpath(path, target.text) == NULL || stat(target.text, &old) != 0) {
        return file_problem(problem, path, "write it");
    }
    // A new file could not be all that this one is, so it is written in place.
    if (!S_ISREG(old.st_mode) || old.st_nlink > 1 || old.st_uid != geteuid() ||
        old.st_gid != getegid()) {
        return file_write(target.text, contents, problem);
    }
    return file_replace(target.text, contents, problem) &&
           (chmod(target.text, old.st_mode & ~(mode_t)S_IFMT) == 0 ||
            file_problem(problem, path, "keep its mode"));
}

bool config_update(const char *path, const Settings *before, const Settings *after,
                   Problem *problem) {
    Buffer text = {0};
    bool written = file_make_folders(path_folder(path).text, problem) &&
                   read_if_there(path, &text, problem) &&
                   (check_has_lines(buffer_text(&text), problem) || problem_in_file(problem, path));
    if (written) {
        edit(&text, before, after);
        written = rewrite(path, buffer_text(&text), problem);
    }
    buffer_free(&text);
    return written;
}
