#include "term/patch.h"

#include "underheel/base/text.h"

#define CURSOR_UP "\033M"
#define CURSOR_DOWN "\033D"

enum { MOST_BACKSPACES = 3 }; // Beyond that, a sequence is shorter.

// Cells side by side that need no change of pen.
typedef struct {
    const PatchCell *first;
    int count;
} Stretch;

typedef struct {
    Point cursor;
    PenFilter filter;
} Writer;

// The number is positive.
static void add_number(Buffer *output, int number) {
    char digits[sizeof "2147483647"];
    size_t first = sizeof digits;
    for (; number > 0; number /= DECIMAL) {
        digits[--first] = (char)('0' + number % DECIMAL);
    }
    buffer_add(output, (Text){digits + first, sizeof digits - first});
}

// `ending` names the way to go.
static void add_steps(Buffer *output, int count, const char *ending) {
    buffer_add_string(output, "\033[");
    if (count > 1) {
        add_number(output, count);
    }
    buffer_add_string(output, ending);
}

static void add_move_in_row(Buffer *output, int columns) {
    if (columns > 0 || columns < -MOST_BACKSPACES) {
        add_steps(output, abs(columns), columns > 0 ? "C" : "D");
    } else {
        buffer_add(output, (Text){"\b\b\b", (size_t)-columns});
    }
}

static void add_move(Buffer *output, Point from, Point to) {
    const Point gap = point_subtract(to, from);
    const bool stays_in_column = gap.x <= 0 && gap.x >= -MOST_BACKSPACES;
    if (abs(gap.y) > 1 && !stays_in_column) {
        buffer_add_string(output, "\033[");
        add_number(output, to.y + 1);
        buffer_add_string(output, ";");
        add_number(output, to.x + 1);
        buffer_add_string(output, "H");
        return;
    }
    if (abs(gap.y) > 1) {
        add_steps(output, abs(gap.y), gap.y > 0 ? "B" : "A");
    } else if (gap.y != 0) {
        buffer_add_string(output, gap.y > 0 ? CURSOR_DOWN : CURSOR_UP);
    }
    add_move_in_row(output, gap.x);
}

static void add_approach(Writer *writer, Stretch stretch, Buffer *output) {
    add_move(output, writer->cursor, stretch.first->at);
    pen_filter_choose(&writer->filter, stretch.first->pen, stretch.first->character == ' ', output);
}

static void add_stretch(Writer *writer, Stretch stretch, Buffer *output) {
    add_approach(writer, stretch, output);
    for (const PatchCell *cell = stretch.first; cell < stretch.first + stretch.count; cell++) {
        pen_filter_choose(&writer->filter, cell->pen, cell->character == ' ', output);
        buffer_add_character(output, cell->character);
    }
    writer->cursor = point_step(stretch.first->at, DIRECTION_RIGHT, stretch.count);
}

// A blank has little need of a pen, so it goes with its neighbour.
static bool continues(const PatchCell *cell, const PatchCell *next) {
    return point_equals(next->at, point_step(cell->at, DIRECTION_RIGHT, 1)) &&
           (cell->character == ' ' || next->character == ' ' || pens_match(cell->pen, next->pen));
}

static int find_stretches(const Patch *patch, Stretch stretches[PATCH_MAX_CELLS]) {
    int count = 0;
    for (int i = 0; i < patch->count; i++) {
        if (i == 0 || !continues(&patch->cells[i - 1], &patch->cells[i])) {
            stretches[count++] = (Stretch){.first = &patch->cells[i]};
        }
        stretches[count - 1].count++;
    }
    return count;
}

// It is written after the output, and taken back.
static size_t bytes_to_approach(Writer writer, Stretch stretch, Buffer *output) {
    const size_t start = output->length;
    add_approach(&writer, stretch, output);
    const size_t bytes = output->length - start;
    output->length = start;
    output->bytes[start] = '\0';
    return bytes;
}

// The stretch where the cursor is to end goes last, which saves a trip back to it.
static int cheapest(const Writer *writer, const Stretch *stretches, int count, Point end,
                    Buffer *output) {
    int best = 0;
    size_t best_bytes = SIZE_MAX;
    for (int i = 0; count > 1 && i < count; i++) {
        const Point start = stretches[i].first->at;
        const bool holds_end =
            area_contains((Area){start.x - 1, start.y, stretches[i].count + 2, 1}, end);
        const size_t bytes =
            holds_end ? SIZE_MAX : bytes_to_approach(*writer, stretches[i], output);
        if (bytes < best_bytes) {
            best = i;
            best_bytes = bytes;
        }
    }
    return best;
}

static bool is_small_letter(uint32_t character) {
    return character >= 'a' && character <= 'z';
}

bool patch_has_words(const Patch *patch) {
    for (int i = 1; i < patch->count; i++) {
        const PatchCell *cell = &patch->cells[i - 1];
        if (is_small_letter(cell[0].character) && is_small_letter(cell[1].character) &&
            continues(&cell[0], &cell[1])) {
            return true;
        }
    }
    return false;
}

void patch_write(const Patch *patch, Point from, Point to, PenFilter *filter, Buffer *output) {
    Stretch stretches[PATCH_MAX_CELLS];
    Writer writer = {.cursor = from, .filter = *filter};
    buffer_add_string(output, "");
    for (int count = find_stretches(patch, stretches); count > 0; count--) {
        const int next = cheapest(&writer, stretches, count, to, output);
        add_stretch(&writer, stretches[next], output);
        stretches[next] = stretches[count - 1];
    }
    add_move(output, writer.cursor, to);
    *filter = writer.filter;
}
