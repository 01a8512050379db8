#include "script/shrink/full_paths.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "script/screen_format.h"
#include "underheel/cli/options.h"
#include "underheel/import/pack_source.h"

static void add_quoted(Buffer *output, const char *word) {
    const char *quote = strpbrk(word, " \t'\"") == NULL ? "" : "\"";
    quote = strchr(word, '"') == NULL ? quote : "'";
    buffer_format(output, "%s%s%s", quote, word, quote);
}

// NULL unless it names a file or a pack.
static char *full_path(const char *file, Text name) {
    char *path = path_beside(file, name);
    char *typed = text_duplicate(name);
    struct stat status;
    const bool is_named = stat(path, &status) == 0 &&
                          (!S_ISDIR(status.st_mode) ||
                           pack_source_is_folder(&(LevelSource){.name = typed, .named_in = file}));
    char *full = is_named ? realpath(path, NULL) : NULL;
    free(typed);
    free(path);
    return full;
}

static bool takes_a_file(Text option) {
    return text_is(option, "--level") || text_is(option, "--legend");
}

static void add_argument(Buffer *output, const char *before, const char *word, const char *file) {
    Text value = text_of(word);
    Text option = text_of(before);
    if (word[0] == '-' && text_take_part(&value, '=', &option)) {
        buffer_format(output, "%.*s=", TEXT_PRINTF(option));
    } else {
        value = text_of(word);
    }
    char *full = value.length > 0 && takes_a_file(option) ? full_path(file, value) : NULL;
    add_quoted(output, full != NULL ? full : value.start);
    free(full);
}

static void add_new(Buffer *output, Text line, const char *file) {
    Buffer words = {0};
    buffer_add(&words, line);
    Arguments arguments = {0};
    Problem problem;
    if (options_split(words.bytes, &arguments, &problem)) {
        buffer_add_string(output, "new");
        for (int i = 1; i < arguments.count; i++) {
            buffer_add_string(output, " ");
            add_argument(output, arguments.all[i - 1], arguments.all[i], file);
        }
    } else {
        buffer_add(output, line);
    }
    buffer_free(&words);
}

void add_with_full_paths(Buffer *output, Text line, const char *file) {
    Problem ignored;
    Cursor cursor = cursor_start(line, &ignored);
    if (cursor_sees(&cursor, "new")) {
        add_new(output, line, file);
        return;
    }
    char *full = NULL;
    if (cursor_skip(&cursor, "expect") && cursor_skip(&cursor, "screen")) {
        ScreenFormat format;
        screen_format_take(&cursor, HEROES_MAX, &format);
        full = cursor_skip(&cursor, "matches") ? full_path(file, cursor_rest(&cursor)) : NULL;
    }
    if (full != NULL) {
        buffer_add(output, (Text){line.start, (size_t)(cursor.error_at - line.start)});
        add_quoted(output, full);
    } else {
        buffer_add(output, line);
    }
    free(full);
}
