#include "script/screen_format.h"

#include "script/named_hero.h"
#include "underheel/base/ascii.h"

enum {
    MOST_COLUMNS = 500,
    MOST_ROWS = 200,
};

static bool sees_size(const Cursor *cursor) {
    const Text rest = text_trim(cursor->rest);
    return rest.length > 0 && ascii_is_digit(rest.start[0]);
}

static bool take_size(Cursor *cursor, ScreenFormat *format) {
    Text rest = cursor_word(cursor);
    Text first;
    if (!text_take_part(&rest, 'x', &first) ||
        !text_to_int(first, 1, MOST_COLUMNS, &format->columns) ||
        !text_to_int(rest, 1, MOST_ROWS, &format->rows)) {
        return problem_set(cursor->problem, 0, 0,
                           "a screen's size is like 160x48, and at most %dx%d", MOST_COLUMNS,
                           MOST_ROWS);
    }
    return true;
}

bool screen_format_take(Cursor *cursor, int hero_count, ScreenFormat *format) {
    static const Capabilities full = {
        .has_unicode = true, .has_colour = true, .shows_sprites = true};
    *format = (ScreenFormat){.columns = SCREEN_COLUMNS, .rows = SCREEN_ROWS};
    if (!named_hero_take(cursor, hero_count, &format->hero_index)) {
        return false;
    }
    if (sees_size(cursor)) {
        format->capabilities = full;
        if (!take_size(cursor, format)) {
            return false;
        }
    }
    if (cursor_skip(cursor, "ascii")) {
        format->capabilities = (Capabilities){0};
    } else if (cursor_skip(cursor, "unicode")) {
        format->capabilities = (Capabilities){.has_unicode = true};
    } else if (cursor_skip(cursor, "colour")) {
        format->capabilities = full;
        format->prints_colours = true;
    }
    return true;
}
