#include "term/screen_cursor.h"

#include <limits.h>

#include "underheel/view/sequences.h"

ScreenCursor screen_cursor_start(Buffer *output) {
    buffer_add_string(output, "\033(B" CSI "m");
    return (ScreenCursor){.now = {PLACE_UNKNOWN, PEN_AFTER_RESET}, .saved = {.at = PLACE_UNKNOWN}};
}

static FittedPen pen_to_reach(FittedPen from, const CursorGoal *goal) {
    if (!goal->needs_only_bg) {
        return goal->pen;
    }
    const FittedPen kept = {from.fg, goal->pen.bg, from.styles & ~(unsigned)STYLE_REVERSE};
    const bool resets = goal->pen.bg == COLOUR_TERMINALS_OWN && !pens_match(kept, from);
    return resets ? PEN_AFTER_RESET : kept;
}

static int bytes_from(const CursorState *from, const CursorGoal *goal, int limit) {
    const int pen_bytes = pen_codes_bytes(from->pen, pen_to_reach(from->pen, goal));
    return pen_bytes >= limit ? limit : pen_bytes + cursor_move_bytes(from->at, goal->at);
}

int screen_cursor_go_bytes(const ScreenCursor *cursor, const CursorGoal *goal, int limit) {
    const int direct = int_min(bytes_from(&cursor->now, goal, limit), limit);
    const int restoring = LENGTH_OF(RESTORE_CURSOR);
    return cursor->saved.at.x < 0
               ? direct
               : int_min(direct, restoring + bytes_from(&cursor->saved, goal, direct - restoring));
}

static void restore(ScreenCursor *cursor, Buffer *output) {
    buffer_add_string(output, RESTORE_CURSOR);
    cursor->now = cursor->saved;
}

void screen_cursor_go(ScreenCursor *cursor, const CursorGoal *goal, Buffer *output) {
    const int direct = bytes_from(&cursor->now, goal, INT_MAX);
    if (screen_cursor_go_bytes(cursor, goal, direct) < direct) {
        restore(cursor, output);
    }
    const CursorState next = {goal->at, pen_to_reach(cursor->now.pen, goal)};
    cursor_move_add(output, cursor->now.at, next.at);
    pen_codes_add(output, cursor->now.pen, next.pen);
    cursor->now = next;
}

void screen_cursor_save(ScreenCursor *cursor, Buffer *output) {
    if (!point_equals(cursor->saved.at, cursor->now.at) ||
        !pens_match(cursor->saved.pen, cursor->now.pen)) {
        buffer_add_string(output, SAVE_CURSOR);
        cursor->saved = cursor->now;
    }
}

void screen_cursor_rest(ScreenCursor *cursor, Point at, Buffer *output) {
    const int direct = cursor_move_bytes(cursor->now.at, at);
    if (cursor->saved.at.x >= 0 &&
        LENGTH_OF(RESTORE_CURSOR) + cursor_move_bytes(cursor->saved.at, at) <= direct) {
        restore(cursor, output);
    }
    cursor_move_add(output, cursor->now.at, at);
    cursor->now.at = at;
}
