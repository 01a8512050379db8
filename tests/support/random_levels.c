#include "random_levels.h"

#include <string.h>

#include "underheel/base/array.h"
#include "underheel/base/geometry.h"

enum {
    MOST_WIDTH = 16,
    MOST_HEIGHT = 8,
};

typedef struct {
    Random *random;
    Point size;
    char rows[MOST_HEIGHT][MOST_WIDTH + 1];
} Sketch;

static Point any_tile(Sketch *sketch) {
    const int x = random_below(sketch->random, sketch->size.x);
    return (Point){x, random_below(sketch->random, sketch->size.y)};
}

static char any_of(Sketch *sketch, const char *glyphs) {
    return glyphs[random_below(sketch->random, (int)strlen(glyphs))];
}

static void put_anywhere(Sketch *sketch, char glyph) {
    Point tile = any_tile(sketch);
    while (strchr("@>R", sketch->rows[tile.y][tile.x]) != NULL) {
        tile = any_tile(sketch);
    }
    sketch->rows[tile.y][tile.x] = glyph;
}

void random_level_write_small(Buffer *text, Random *random) {
    static const char *const mixes[] = {"####~~**^", "####__^~*+", "####==|~^*", "##^_", "#~", "#"};
    Sketch sketch = {.random = random};
    sketch.size.x = random_between(random, 5, MOST_WIDTH);
    sketch.size.y = random_between(random, 3, MOST_HEIGHT);
    const char *mix = mixes[random_below(random, COUNT_OF(mixes))];
    const int filled_percent = random_between(random, 25, 60);
    for (int y = 0; y < sketch.size.y; y++) {
        for (int x = 0; x < sketch.size.x; x++) {
            sketch.rows[y][x] = any_of(&sketch, random_percent(random, filled_percent) ? mix : ".");
        }
    }
    put_anywhere(&sketch, '@');
    put_anywhere(&sketch, '>');
    if (random_toss(random)) {
        put_anywhere(&sketch, 'R');
    }
    for (int count = random_between(random, -3, 2); count > 0; count--) {
        put_anywhere(&sketch, any_of(&sketch, "rrbhk"));
    }
    buffer_format(text, "view: %s\n[map]\n", random_toss(random) ? "side" : "top");
    for (int y = 0; y < sketch.size.y; y++) {
        buffer_format(text, "%s\n", sketch.rows[y]);
    }
    buffer_add_string(text, "[things]\n");
    for (int count = random_between(random, -3, 2); count > 0; count--) {
        const Point lever = any_tile(&sketch);
        const Point gate = any_tile(&sketch);
        buffer_format(text, "lever %d,%d opens %d,%d\n", lever.x, lever.y, gate.x, gate.y);
    }
}
