#include "term/cursor_moves.h"

#include "underheel/view/sequences.h"

typedef struct {
    const char *step;
    int step_bytes; // 0 if only the counted sequence goes this way.
    char ending;    // Of the counted sequence.
} Way;

static const Way up = {.step = "\033M", .step_bytes = 2, .ending = 'A'};
static const Way down = {.step = "\n", .step_bytes = 1, .ending = 'B'};
static const Way right = {.ending = 'C'};
static const Way left = {.step = "\b", .step_bytes = 1, .ending = 'D'};

// A missing number is 1.
static int number_bytes(int number) {
    return number > 1 ? sequence_digits(number) : 0;
}

static inline int way_bytes(const Way *way, int count) {
    const int counted = count > 0 ? LENGTH_OF(CSI "A") + number_bytes(count) : 0;
    return way->step_bytes > 0 ? int_min(counted, count * way->step_bytes) : counted;
}

static void add_way(Buffer *output, const Way *way, int count) {
    if (way_bytes(way, count) != count * way->step_bytes) {
        buffer_add_string(output, CSI);
        sequence_add_count(output, count, way->ending);
        return;
    }
    for (int i = 0; i < count; i++) {
        buffer_add_string(output, way->step);
    }
}

static int relative_bytes(Point from, Point to) {
    const Point gap = point_subtract(to, from);
    const int vertical = gap.y < 0 ? way_bytes(&up, -gap.y) : way_bytes(&down, gap.y);
    if (gap.x >= 0) {
        return vertical + way_bytes(&right, gap.x);
    }
    return vertical + (to.x == 0 ? LENGTH_OF("\r") : way_bytes(&left, -gap.x));
}

static void add_relative(Buffer *output, Point from, Point to) {
    const Point gap = point_subtract(to, from);
    add_way(output, gap.y < 0 ? &up : &down, abs(gap.y));
    if (gap.x < 0 && to.x == 0) {
        buffer_add_string(output, "\r");
    } else {
        add_way(output, gap.x < 0 ? &left : &right, abs(gap.x));
    }
}

static int absolute_bytes(Point to) {
    return LENGTH_OF(CSI "H") + number_bytes(to.y + 1) +
           (to.x > 0 ? LENGTH_OF(";") + number_bytes(to.x + 1) : 0);
}

static void add_absolute(Buffer *output, Point to) {
    buffer_add_string(output, CSI);
    sequence_add_count(output, to.y + 1, to.x > 0 ? ';' : 'H');
    if (to.x > 0) {
        sequence_add_count(output, to.x + 1, 'H');
    }
}

int cursor_move_bytes(Point from, Point to) {
    return from.x < 0 ? absolute_bytes(to) : int_min(absolute_bytes(to), relative_bytes(from, to));
}

void cursor_move_add(Buffer *output, Point from, Point to) {
    if (cursor_move_bytes(from, to) == absolute_bytes(to)) {
        add_absolute(output, to);
    } else {
        add_relative(output, from, to);
    }
}
