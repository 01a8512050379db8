#include "script/cursor.h"

#include <inttypes.h>
#include <string.h>

#include "underheel/level/grid.h"

Cursor cursor_start(Text line, Problem *problem) {
    return (Cursor){
        .line = line, .rest = text_trim_end(line), .error_at = line.start, .problem = problem};
}

bool cursor_has_more(const Cursor *cursor) {
    return cursor->rest.length > 0;
}

Text cursor_word(Cursor *cursor) {
    const Text word = text_take_word(&cursor->rest);
    cursor->error_at = word.start;
    return word;
}

bool cursor_sees(const Cursor *cursor, const char *keyword) {
    Text rest = cursor->rest;
    return rest.length >= strlen(keyword) && text_is(text_take_word(&rest), keyword);
}

bool cursor_skip(Cursor *cursor, const char *keyword) {
    return cursor_sees(cursor, keyword) && cursor_word(cursor).length > 0;
}

Text cursor_rest(Cursor *cursor) {
    const Text rest = text_trim(cursor->rest);
    cursor->error_at = rest.start;
    cursor->rest = text_skip(rest, rest.length);
    return text_unquoted(rest);
}

static bool read_number(Text word, const char *what, int64_t lowest, int64_t highest,
                        int64_t *value, Problem *problem) {
    if (word.length == 0) {
        return problem_set(problem, 0, 0, "%s is missing; add a whole number", what);
    }
    return (text_to_integer(word, value) && *value >= lowest && *value <= highest) ||
           problem_set(problem, 0, 0,
                       "%s must be a whole number from %" PRId64 " to %" PRId64 ", not '%.*s'",
                       what, lowest, highest, EXCERPT_PRINTF(word));
}

bool cursor_number(Cursor *cursor, const char *what, int64_t lowest, int64_t highest,
                   int64_t *value) {
    return read_number(cursor_word(cursor), what, lowest, highest, value, cursor->problem);
}

bool cursor_tile(Cursor *cursor, Point *tile) {
    Text row = cursor_word(cursor);
    const char *start = row.start;
    Text column;
    text_take_part(&row, ',', &column);
    int64_t x = 0;
    int64_t y = 0;
    if (!read_number(column, "X", 0, GRID_MAX_SIDE - 1, &x, cursor->problem) ||
        !read_number(row.length > 0 ? row : cursor_word(cursor), "Y", 0, GRID_MAX_SIDE - 1, &y,
                     cursor->problem)) {
        return false;
    }
    *tile = (Point){(int)x, (int)y};
    cursor->error_at = start;
    return true;
}

bool cursor_file_name(Cursor *cursor, bool may_name_files, Text *name) {
    *name = cursor_rest(cursor);
    if (!may_name_files) {
        return problem_set(
            cursor->problem, 0, 0,
            "a solution, a remote script or a replay cannot name files; make it stand alone");
    }
    if (name->length > 0 && memchr(name->start, '\0', name->length) != NULL) {
        return problem_set(cursor->problem, 0, 0,
                           "this is not UTF-8 text; save the script as UTF-8");
    }
    return name->length > 0 || problem_set(cursor->problem, 0, 0, "a file's name is missing");
}

bool cursor_end(Cursor *cursor) {
    if (!cursor_has_more(cursor)) {
        return true;
    }
    const Text extra = cursor_word(cursor);
    if (extra.start[0] == '#') {
        return problem_set(cursor->problem, 0, 0, "a comment needs a line of its own");
    }
    return problem_set(cursor->problem, 0, 0,
                       "unexpected '%.*s' after the command; write one command a line",
                       EXCERPT_PRINTF(extra));
}
