#include "term/sideways_scroll.h"

#include <stdlib.h>
#include <string.h>

#include "underheel/base/memory.h"

enum {
    FARTHEST_COLUMNS = 16,
    FARTHEST_ROWS = 1,
    // Costs are in cells to be drawn.
    ROW_SLIDE_COST = 2,
    CHEAP_FRAME_COST = 24,
};

// The cells left to draw in the row that row `y` moves to. It stops counting at `limit`.
static int row_cost(const Canvas *before, const Canvas *after, Point slide, int y, int limit) {
    if (y + slide.y < 0 || y + slide.y >= after->rows) {
        return limit;
    }
    const int kept = after->columns - abs(slide.x);
    const Glyph *from = canvas_at(before, (Point){int_max(-slide.x, 0), y});
    const Glyph *to = canvas_at(after, (Point){int_max(slide.x, 0), y + slide.y});
    int cost = slide.x != 0 ? ROW_SLIDE_COST : 0;
    for (int x = 0; x < kept && cost < limit; x++) {
        cost += memcmp(&from[x], &to[x], sizeof *to) != 0 ? 1 : 0;
    }
    return int_min(cost, limit);
}

static int staying_cost(const Canvas *before, const Canvas *after, int y) {
    const Point start = {0, y};
    const size_t row_bytes = (size_t)after->columns * sizeof(Glyph);
    return memcmp(canvas_at(before, start), canvas_at(after, start), row_bytes) == 0
               ? 0
               : row_cost(before, after, (Point){0}, y, after->columns);
}

// Each row slides or stays, whichever is cheaper.
static int frame_cost(const Canvas *before, const Canvas *after, const int *staying_costs,
                      Point slide, int limit) {
    int cost = 0;
    for (int y = 0; y < after->rows && cost < limit; y++) {
        const int from_y = y - slide.y;
        const bool can_move = staying_costs[y] > 0 && from_y >= 0 && from_y < after->rows;
        cost +=
            can_move ? row_cost(before, after, slide, from_y, staying_costs[y]) : staying_costs[y];
    }
    return cost;
}

// The nearest that costs less than `limit`, in the order 0, -1, 1, -2, 2.
static Point nearest_slide(const Canvas *before, const Canvas *after, int limit) {
    int *staying_costs = memory_zeroed((size_t)after->rows, sizeof *staying_costs);
    for (int y = 0; y < after->rows; y++) {
        staying_costs[y] = staying_cost(before, after, y);
    }
    Point best = {0};
    const int farthest = int_min(FARTHEST_COLUMNS, after->columns - 1);
    for (int i = 0; i <= 2 * farthest && point_equals(best, (Point){0}); i++) {
        for (int y = -FARTHEST_ROWS; y <= FARTHEST_ROWS; y++) {
            const Point slide = {i % 2 == 0 ? i / 2 : -(i + 1) / 2, y};
            const int cost = frame_cost(before, after, staying_costs, slide, limit);
            if (cost < limit) {
                best = slide;
                limit = cost;
            }
        }
    }
    free(staying_costs);
    return best;
}

Point sideways_scroll_find(const Canvas *before, const Canvas *after) {
    int cost = 0;
    for (int y = 0; y < after->rows; y++) {
        cost += staying_cost(before, after, y);
    }
    return cost / 2 > CHEAP_FRAME_COST ? nearest_slide(before, after, cost / 2) : (Point){0};
}

bool sideways_scroll_can_cut(const Glyph *row, int columns) {
    for (int x = 0; x < columns; x++) {
        if (row[x].character == 0) {
            return false;
        }
    }
    return true;
}

bool sideways_scroll_suits_row(const Canvas *before, const Canvas *after, Point slide, int y) {
    const int to_y = y + slide.y;
    if (!sideways_scroll_can_cut(canvas_at(before, (Point){0, y}), before->columns)) {
        return false;
    }
    const int staying = to_y >= 0 && to_y < after->rows ? staying_cost(before, after, to_y) : 0;
    return row_cost(before, after, slide, y, staying) < staying;
}
