#include "underheel/store/config.h"

#include <ini.h>
#include <string.h>
#include <unistd.h>

#include "underheel/io/file.h"
#include "underheel/level/encoding.h"
#include "underheel/store/store.h"

typedef struct {
    const Setting *setting; // NULL for a line that sets nothing.
    char value[INI_MAX_LINE];
    Problem problem; // With no message if the line is fine.
} ConfigLine;

static int take_pair(void *context, const char *section, const char *name, const char *value) {
    (void)section;
    ConfigLine *line = context;
    line->setting = setting_named(text_of(name));
    text_copy_printable(line->value, sizeof line->value, text_of(value));
    return line->setting != NULL ||
           problem_set(&line->problem, 0, 0,
                       "unknown setting '%s'; docs/files.md and the manual page list them", name);
}

// A line at a time, so that every bad one is named and none is taken to continue another.
static ConfigLine read_line(Text text) {
    ConfigLine line = {0};
    char copy[INI_MAX_LINE - 2] = "";
    text = text_trim(text);
    // In a file with bare CRs for line ends, a first comment would swallow all the rest.
    const bool is_comment = text.length > 0 && (text.start[0] == '#' || text.start[0] == ';') &&
                            memchr(text.start, '\r', text.length) == NULL;
    if (text.length == 0 || is_comment || !encoding_check(text, &line.problem)) {
        return line;
    }
    if (text.length >= sizeof copy) {
        problem_set(&line.problem, 0, 0, "the line is longer than %zu bytes", sizeof copy - 1);
        return line;
    }
    memcpy(copy, text.start, text.length);
    if (ini_parse_string(copy, take_pair, &line) != 0 && line.problem.message[0] == '\0') {
        problem_set(&line.problem, 0, 0, "expected 'setting = value', such as 'theme = light'");
    }
    // A name or a key may be a semicolon, which inih takes for the start of a comment.
    if (line.setting != NULL && line.setting->get == NULL) {
        text_copy_printable(line.value, sizeof line.value,
                            text_trim(text_of(strpbrk(copy, "=:") + 1)));
    }
    return line;
}

static void complain(Complaints *complaints, Problem problem, const char *path, int64_t line) {
    char text[PROBLEM_TEXT_SIZE];
    problem.line = line;
    problem.column = 0;
    problem_in_file(&problem, path);
    problem_describe(&problem, text);
    buffer_format(&complaints->all, "%s\n", text);
    if (complaints->count++ == 0) {
        complaints->first = problem;
    }
}

static void apply_lines(Text text, bool keys, Settings *settings, const char *path,
                        Complaints *complaints) {
    Text raw;
    for (int64_t number = 1; text_take_line(&text, &raw); number++) {
        ConfigLine line = read_line(raw);
        const bool is_keys = line.setting != NULL && line.setting->kind == SETTING_KEYS;
        if (is_keys != keys) {
            continue;
        }
        if (line.setting != NULL) {
            setting_write(line.setting, settings, text_of(line.value), &line.problem);
        }
        if (line.problem.message[0] != '\0') {
            complain(complaints, line.problem, path, number);
        }
    }
}

// A stray byte spoils only its own line, but UTF-16 has no line that could be read or kept.
static bool check_has_lines(Text text, Problem *problem) {
    return memchr(text.start, '\0', text.length) == NULL || encoding_check(text, problem);
}

Settings config_parse(Text text, const char *path, Complaints *complaints) {
    Settings settings = settings_default();
    Problem problem;
    if (!check_has_lines(text, &problem)) {
        complain(complaints, problem, path, 0);
        return settings;
    }
    // Keys come last, so that a layout never undoes them.
    apply_lines(text_without_byte_order_mark(text), false, &settings, path, complaints);
    apply_lines(text_without_byte_order_mark(text), true, &settings, path, complaints);
    return settings;
}

static bool read_if_there(const char *path, Buffer *text, Problem *problem) {
    return access(path, F_OK) != 0 || file_read(path, CONFIG_MOST_BYTES, text, problem);
}

Settings config_load(const char *path, Complaints *complaints) {
    Buffer text = {0};
    Problem problem;
    if (!read_if_there(path, &text, &problem)) {
        complain(complaints, problem, path, 0);
        buffer_clear(&text);
    }
    const Settings settings = config_parse(buffer_text(&text), path, complaints);
    buffer_free(&text);
    return settings;
}

static Settings parse_quietly(Text text) {
    Complaints ignored = {0};
    const Settings settings = config_parse(text, "", &ignored);
    buffer_free(&ignored.all);
    return settings;
}

static bool differs(const Setting *setting, const Settings *a, const Settings *b) {
    char texts[2][SETTING_TEXT_SIZE];
    setting_read(setting, a, texts[0]);
    setting_read(setting, b, texts[1]);
    return strcmp(texts[0], texts[1]) != 0;
}

// In place of the setting's lines, or else at the end.
static void put_line(Buffer *text, const Setting *setting, const char *value) {
    Buffer edited = {0};
    bool was_put = false;
    Text line;
    for (Text rest = text_without_byte_order_mark(buffer_text(text));
         text_take_line(&rest, &line);) {
        if (read_line(line).setting != setting) {
            buffer_add(&edited, line);
            buffer_add_string(&edited, "\n");
        } else if (!was_put) {
            buffer_format(&edited, "%s = %s\n", setting->name, value);
            was_put = true;
        }
    }
    if (!was_put) {
        buffer_format(&edited, "%s = %s\n", setting->name, value);
    }
    buffer_free(text);
    *text = edited;
}

static void edit(Buffer *text, const Settings *before, const Settings *after) {
    for (int i = 0; i < setting_count; i++) {
        const Setting *setting = &setting_table[i];
        const Settings written = parse_quietly(buffer_text(text));
        // A change of layout may have left an unchanged key with the wrong line.
        const bool was_changed = differs(setting, before, after) || setting->kind == SETTING_KEYS;
        if (was_changed && differs(setting, &written, after)) {
            char value[SETTING_TEXT_SIZE];
            setting_read(setting, after, value);
            put_line(text, setting, value);
        }
    }
}

bool config_update(const char *path, const Settings *before, const Settings *after,
                   Problem *problem) {
    // A link, as from a folder of dotfiles, stays a link.
    Path target = {0};
    target = realpath(path, target.text) != NULL ? target : path_of("%s", path);
    const Path folder = path_of("%.*s", (int)(strlen(path) - strlen(basename(path))), path);
    Buffer text = {0};
    bool written = file_make_folders(folder.text, problem) && read_if_there(path, &text, problem) &&
                   (check_has_lines(buffer_text(&text), problem) || problem_in_file(problem, path));
    if (written) {
        edit(&text, before, after);
        written = file_replace(target.text, buffer_text(&text), problem);
    }
    buffer_free(&text);
    return written;
}
