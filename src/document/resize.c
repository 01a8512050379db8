#include "underheel/document/resize.h"

#include "underheel/base/memory.h"
#include "underheel/document/header.h"
#include "underheel/document/thing_lines.h"

typedef struct {
    Point tile;
    Point counts;
    Point new_size;
} Resizing;

// Along one axis. False if the place is removed, and then it goes to the gap.
static bool move_place(int *place, int at, int count) {
    const bool is_removed = *place >= at && *place < at - count;
    *place = is_removed ? at : *place + (*place > at ? count : 0);
    return !is_removed;
}

static bool move_tile(const Resizing *resizing, Point *tile) {
    const bool keeps_column = move_place(&tile->x, resizing->tile.x, resizing->counts.x);
    return move_place(&tile->y, resizing->tile.y, resizing->counts.y) && keeps_column;
}

// A path that loses an end is only shortened.
static bool keeps(const void *context, const ThingLine *line, bool is_first, Point *tile) {
    const Resizing *resizing = context;
    if (move_tile(resizing, tile)) {
        return true;
    }
    *tile = tile_clamped(*tile, resizing->new_size);
    return !is_first && line->role != ROLE_GATES;
}

// Where a place after the change was before it. One that is new gives the place that it copies.
static int old_place(int place, int at, int count) {
    if (count < 0) {
        return place < at ? place : place - count;
    }
    return place <= at ? place : int_max(place - count, at);
}

static bool is_new_place(int place, int at, int count) {
    return place > at && place <= at + count;
}

static bool carries_on(uint32_t character) {
    MapGlyph glyph;
    return glyph_read(character, &glyph) &&
           (glyph.tile == TILE_WALL || glyph.tile == TILE_PLATFORM || glyph.tile == TILE_LADDER ||
            glyph.tile == TILE_WATER);
}

static void fill_layer(Layers *resized, const Layers *old, Layer layer, const Resizing *resizing) {
    const Point at = resizing->tile;
    const Point counts = resizing->counts;
    const uint32_t blank = layers_blank(old, layer);
    for (Point tile = {0}; tile.y < resized->size.y; tile.y++) {
        for (tile.x = 0; tile.x < resized->size.x; tile.x++) {
            const Point from = {old_place(tile.x, at.x, counts.x),
                                old_place(tile.y, at.y, counts.y)};
            const uint32_t character = *layers_at(old, layer, from);
            const bool is_new =
                is_new_place(tile.x, at.x, counts.x) || is_new_place(tile.y, at.y, counts.y);
            *layers_at(resized, layer, tile) =
                !is_new || (layer == LAYER_ACTION && carries_on(character)) ? character : blank;
        }
    }
}

static Layers resized_layers(const Layers *old, const Resizing *resizing) {
    const Point size = resizing->new_size;
    Layers resized = {.size = size,
                      .text_rows = memory_reserve((size_t)size.y * sizeof(int)),
                      .text_width = old->text_width};
    for (int y = 0; y < size.y; y++) {
        resized.text_rows[y] = is_new_place(y, resizing->tile.y, resizing->counts.y)
                                   ? -1
                                   : old_place(y, resizing->tile.y, resizing->counts.y);
    }
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        resized.characters[layer] = memory_reserve((size_t)(size.x * size.y) * sizeof(uint32_t));
        fill_layer(&resized, old, layer, resizing);
    }
    return resized;
}

static bool check_start_stays(const Layers *layers, const Resizing *resizing, Problem *problem) {
    Point start;
    return !layers_find_start(layers, &start) || move_tile(resizing, &start) ||
           problem_set(problem, 0, 0, "that would remove the start; move it first");
}

static void move_things(Buffer *text, const Resizing *resizing) {
    things_rewrite(text, (TileRule){keeps, resizing});
    Point fork_tile;
    if (header_fork(buffer_text(text), &fork_tile) && fork_tile.x < GRID_MAX_SIDE &&
        fork_tile.y < GRID_MAX_SIDE) {
        header_set_fork(text, move_tile(resizing, &fork_tile) ? &fork_tile : NULL);
    }
}

bool resize_at(Buffer *text, Point tile, Point counts, Problem *problem) {
    Layers old = layers_read(buffer_text(text));
    const Point size = point_add(old.size, counts);
    const Resizing resizing = {.tile = {int_min(tile.x, size.x), int_min(tile.y, size.y)},
                               .counts = counts,
                               .new_size = size};
    const bool is_allowed = layers_check_size(resizing.new_size, problem) &&
                            check_start_stays(&old, &resizing, problem);
    if (is_allowed) {
        Layers resized = resized_layers(&old, &resizing);
        layers_write(&resized, text);
        layers_free(&resized);
        move_things(text, &resizing);
    }
    layers_free(&old);
    return is_allowed;
}

static int place_inside_edge(int old_length, int new_length) {
    return int_max(new_length < old_length ? new_length - 1 : old_length - 2, 0);
}

bool resize_to(Buffer *text, Point size, Problem *problem) {
    const Point old_size = layers_measure(buffer_text(text));
    const Point tile = {place_inside_edge(old_size.x, size.x),
                        place_inside_edge(old_size.y, size.y)};
    return layers_check_size(size, problem) &&
           resize_at(text, tile, point_subtract(size, old_size), problem);
}
