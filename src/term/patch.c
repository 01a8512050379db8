#include "term/patch.h"

#include <limits.h>

enum {
    WEIGHED_SPANS = 12,
    LONGEST_WORD_CELLS = 24,
};

// Cells side by side that need no change of pen.
typedef struct {
    CursorGoal start;
    const PatchCell *first;
    int count;
} CellSpan;

// Beyond ASCII, every alphabet counts whole.
static bool is_small_letter(uint32_t character) {
    return (character >= 'a' && character <= 'z') || (character >= U'à' && character < U'\u2000');
}

bool patch_can_take(const Patch *patch, Point at) {
    if (patch->count == 0) {
        return true;
    }
    const Point last = patch->last_covered;
    const bool comes_after = at.y > last.y || (at.y == last.y && at.x > last.x);
    // The last of the room is kept for finishing a word.
    const bool is_in_word = is_small_letter(patch->cells[patch->count - 1].character);
    return comes_after && patch->count < PATCH_MAX_CELLS - (is_in_word ? 0 : LONGEST_WORD_CELLS);
}

static CellSpan span_of(const PatchCell *cell) {
    const Point start = {cell->at.x + cell->shifted_columns, cell->at.y};
    return (CellSpan){
        .start = {start, cell->pen, patch_cell_is_blank(cell)}, .first = cell, .count = 1};
}

static bool pen_serves(FittedPen pen, const CursorGoal *goal) {
    return goal->needs_only_bg ? pen.bg == goal->pen.bg && (pen.styles & STYLE_REVERSE) == 0
                               : pens_match(pen, goal->pen);
}

// Blanks take the pen of the characters beside them.
static bool extend(CellSpan *span, CursorGoal next) {
    if (!point_equals(next.at, point_step(span->start.at, DIRECTION_RIGHT, span->count))) {
        return false;
    }
    if (span->start.needs_only_bg && pen_serves(next.pen, &span->start)) {
        span->start = (CursorGoal){span->start.at, next.pen, next.needs_only_bg};
    } else if (!pen_serves(span->start.pen, &next)) {
        return false;
    }
    span->count++;
    return true;
}

static void add_shift(const PatchCell *cell, ScreenCursor *cursor, Buffer *output) {
    buffer_add_string(output, DELETE_CELL);
    cursor_move_add(output, cursor->now.at, cell->at);
    buffer_add_string(output, INSERT_CELL);
    cursor->now.at = cell->at;
}

static void add_span(const Patch *patch, const CellSpan *span, ScreenCursor *cursor,
                     Buffer *output) {
    screen_cursor_go(cursor, &span->start, output);
    for (const PatchCell *cell = span->first; cell < span->first + span->count; cell++) {
        if (point_equals(cell->at, patch->rest)) {
            screen_cursor_save(cursor, output);
        }
        if (cell->shifted_columns != 0) {
            add_shift(cell, cursor, output);
        }
        if (cell->erasure.length > 0) {
            buffer_add(output, cell->erasure);
        } else if (cell->shifted_columns == 0 || !patch_cell_is_blank(cell)) {
            buffer_add_character(output, cell->character);
            cursor->now.at.x++;
        }
    }
    if (cursor->now.at.x == patch->columns) {
        cursor->now.at = PLACE_UNKNOWN; // Terminals differ over where it then is.
    }
}

// In a large patch, weighing every span would take longer than drawing the frame did. So beyond
// the first few, only those that need no change of pen are weighed.
static int cheapest(const CellSpan *spans, int count, const ScreenCursor *cursor) {
    int best = 0;
    int best_bytes = INT_MAX;
    for (int i = 0; i < count; i++) {
        const CursorGoal *start = &spans[i].start;
        if (i < WEIGHED_SPANS || pen_serves(cursor->now.pen, start) ||
            point_equals(cursor->now.at, start->at)) {
            const int bytes = screen_cursor_go_bytes(cursor, start, best_bytes);
            best = bytes < best_bytes ? i : best;
            best_bytes = int_min(bytes, best_bytes);
        }
    }
    return best;
}

// Blanks that need a change of pen take the pen of what will follow them, which saves it one.
static void share_pen(CellSpan *blanks, const CellSpan *others, int count,
                      const ScreenCursor *cursor) {
    if (count == 0 || !blanks->start.needs_only_bg || pen_serves(cursor->now.pen, &blanks->start)) {
        return;
    }
    ScreenCursor after = *cursor;
    after.now.at = point_step(blanks->start.at, DIRECTION_RIGHT, blanks->count);
    after.now.pen.styles &= ~(unsigned)STYLE_REVERSE;
    const CursorGoal *next = &others[cheapest(others, count, &after)].start;
    if (!next->needs_only_bg && pen_serves(next->pen, &blanks->start)) {
        blanks->start = (CursorGoal){.at = blanks->start.at, .pen = next->pen};
    }
}

// Always the cheapest next. A search for the best order saves only 2% more.
static void add_spans(const Patch *patch, CellSpan *spans, int count, ScreenCursor *cursor,
                      Buffer *output) {
    while (count > 0) {
        const int index = cheapest(spans, count, cursor);
        CellSpan next = spans[index];
        spans[index] = spans[--count];
        share_pen(&next, spans, count, cursor);
        add_span(patch, &next, cursor, output);
    }
}

static bool has_words(const PatchCell *cell, const PatchCell *end) {
    for (; cell + 1 < end; cell++) {
        if (is_small_letter(cell[0].character) && is_small_letter(cell[1].character) &&
            cell[1].at.x == cell[0].at.x + 1) {
            return true;
        }
    }
    return false;
}

static int find_spans(const PatchCell *cell, const PatchCell *end, CellSpan *spans) {
    int count = 0;
    for (; cell < end; cell++) {
        const CellSpan next = span_of(cell);
        const bool may_join =
            count > 0 && patch_cell_is_plain(&cell[-1]) && cell->shifted_columns == 0;
        if (!may_join || !extend(&spans[count - 1], next.start)) {
            spans[count++] = next;
        }
    }
    return count;
}

static const PatchCell *end_of_row(const Patch *patch, const PatchCell *first) {
    const PatchCell *cell = first;
    while (cell < patch->cells + patch->count && cell->at.y == first->at.y) {
        cell++;
    }
    return cell;
}

void patch_write(Patch *patch, ScreenCursor *cursor, Buffer *output) {
    CellSpan spans[PATCH_MAX_CELLS];
    int count = 0;
    for (const PatchCell *row = patch->cells; row < patch->cells + patch->count;) {
        const PatchCell *end = end_of_row(patch, row);
        const int found = find_spans(row, end, spans + count);
        if (has_words(row, end)) {
            for (int i = 0; i < found; i++) {
                add_span(patch, &spans[count + i], cursor, output);
            }
        } else {
            count += found;
        }
        row = end;
    }
    add_spans(patch, spans, count, cursor, output);
    patch->count = 0;
}
