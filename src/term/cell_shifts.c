#include "term/cell_shifts.h"

#include <string.h>

#include "term/sideways_scroll.h"

// What leaving out a change of pen, or a move within a row, usually saves.
enum { PEN_BYTES = 9, MOVE_BYTES = 4 };

typedef struct {
    Patch *patch;
    const Canvas *before;
    const Canvas *after;
    int step; // 1 for shifts to the right, and -1 for the left.
} Search;

// The cursor's own cell is drawn, so that its place and pen are saved.
static bool is_replaceable(const Patch *patch, int index) {
    const PatchCell *cell = &patch->cells[index];
    return patch_cell_is_plain(cell) && !point_equals(cell->at, patch->rest);
}

// Whether each cell past `from`, as far as `to`, is to show what the one behind it shows now.
static bool have_moved(const Search *search, Point from, Point to) {
    for (Point at = from; at.x != to.x; at.x += search->step) {
        const Glyph *wanted = canvas_at(search->after, (Point){at.x + search->step, at.y});
        if (memcmp(wanted, canvas_at(search->before, at), sizeof *wanted) != 0) {
            return false;
        }
    }
    return true;
}

// Its character, and its share of asking for its pen.
static int drawing_bytes(const Patch *patch, const PatchCell *cell) {
    if (patch_cell_is_blank(cell)) {
        return 1;
    }
    int sharers = 0;
    for (const PatchCell *other = patch->cells; other < patch->cells + patch->count; other++) {
        sharers += pens_match(other->pen, cell->pen) && !patch_cell_is_blank(other) ? 1 : 0;
    }
    return (cell->character <= LAST_ASCII ? 1 : LENGTH_OF("►")) + PEN_BYTES / int_max(sharers, 1);
}

// Of the best shift that uncovers the cell at `first`, the last cell that it makes needless. That
// is `first` itself if no shift saves anything.
static int find_last(const Search *search, int first) {
    const Patch *patch = search->patch;
    const PatchCell *cells = patch->cells;
    int best = first;
    int best_saving = 0;
    int saved_bytes = patch_cell_is_blank(&cells[first]) ? 1 : 0;
    for (int i = first + search->step; i >= 0 && i < patch->count; i += search->step) {
        const Point behind = cells[i - search->step].at;
        const Point at = cells[i].at;
        if (at.y != behind.y || !is_replaceable(patch, i) || !have_moved(search, behind, at)) {
            break;
        }
        saved_bytes +=
            drawing_bytes(patch, &cells[i]) + (abs(at.x - behind.x) > 1 ? MOVE_BYTES : 0);
        const int saving = saved_bytes - LENGTH_OF(DELETE_CELL INSERT_CELL) -
                           cursor_move_bytes(at, cells[first].at);
        if (saving > best_saving) {
            best = i;
            best_saving = saving;
        }
    }
    return best;
}

// The shift is kept in the cell that it uncovers. Returns that cell's new index.
static int replace(Patch *patch, int first, int last) {
    PatchCell *cells = patch->cells;
    PatchCell uncovered = cells[first];
    uncovered.shifted_columns = cells[last].at.x - uncovered.at.x;
    const int start = int_min(first, last);
    const int end = int_max(first, last) + 1;
    cells[start] = uncovered;
    memmove(&cells[start + 1], &cells[end], (size_t)(patch->count - end) * sizeof *cells);
    patch->count -= end - (start + 1);
    return start;
}

static void apply_one_way(const Search *search) {
    Patch *patch = search->patch;
    for (int i = search->step > 0 ? 0 : patch->count - 1; i >= 0 && i < patch->count;
         i += search->step) {
        const int last = is_replaceable(patch, i) ? find_last(search, i) : i;
        const Glyph *row = canvas_at(search->before, (Point){0, patch->cells[i].at.y});
        if (last != i && sideways_scroll_can_cut(row, patch->columns)) {
            i = replace(patch, i, last);
        }
    }
}

void cell_shifts_apply(Patch *patch, const Canvas *before, const Canvas *after) {
    apply_one_way(&(Search){.patch = patch, .before = before, .after = after, .step = 1});
    apply_one_way(&(Search){.patch = patch, .before = before, .after = after, .step = -1});
}
