#include "underheel/document/shapes.h"

#include "underheel/base/memory.h"
#include "underheel/document/sections.h"
#include "underheel/document/thing_lines.h"
#include "underheel/level/flood.h"

static Shape create(Point map_size) {
    return (Shape){.map_size = map_size,
                   .has = memory_zeroed((size_t)map_size.x * (size_t)map_size.y, sizeof(bool))};
}

void shape_free(Shape *shape) {
    free(shape->has);
}

static bool is_on_map(const Shape *shape, Point tile) {
    return point_equals(tile, tile_clamped(tile, shape->map_size));
}

bool shape_has(const Shape *shape, Point tile) {
    return is_on_map(shape, tile) && shape->has[tile.y * shape->map_size.x + tile.x];
}

static void set(Shape *shape, Point tile, bool is_in) {
    if (is_on_map(shape, tile)) {
        shape->has[tile.y * shape->map_size.x + tile.x] = is_in;
    }
}

static void set_block(Shape *shape, TileBlock block, bool is_in) {
    for (Point tile = block.first; tile.y <= block.last.y; tile.y++) {
        for (tile.x = block.first.x; tile.x <= block.last.x; tile.x++) {
            set(shape, tile, is_in);
        }
    }
}

Shape shape_of_block(Point map_size, TileBlock block) {
    Shape shape = create(map_size);
    set_block(&shape, block, true);
    return shape;
}

Shape shape_of_outline(Point map_size, TileBlock block) {
    const Point inset = {1, 1};
    Shape shape = shape_of_block(map_size, block);
    set_block(&shape, (TileBlock){point_add(block.first, inset), point_subtract(block.last, inset)},
              false);
    return shape;
}

Shape shape_of_line(Point map_size, Point from_tile, Point to_tile) {
    Shape shape = create(map_size);
    const Point gap = point_subtract(to_tile, from_tile);
    const int steps = int_max(point_distance(from_tile, to_tile), 1);
    for (int step = 0; step <= steps; step++) {
        const Point along = {int_divide_rounded(gap.x * step, steps),
                             int_divide_rounded(gap.y * step, steps)};
        set(&shape, point_add(from_tile, along), true);
    }
    return shape;
}

static Shape tiles_like(const Layers *layers, Layer layer, uint32_t wanted) {
    Shape alike = create(layers->size);
    for (int i = 0; i < layers->size.x * layers->size.y; i++) {
        const uint32_t character = layers->characters[layer][i];
        alike.has[i] = character == wanted || (glyph_is_blank(character) && glyph_is_blank(wanted));
    }
    return alike;
}

static void leave_out_things(Shape *shape, Text text) {
    Text rest = section_body(text, SECTION_THINGS);
    for (ThingLine line; thing_line_take(&rest, &line);) {
        set(shape, line.tile, false);
        Text more = line.more_tiles;
        Point gate;
        while (line.role == ROLE_GATES && thing_line_take_tile(&more, &gate, NULL)) {
            set(shape, gate, false);
        }
    }
}

static bool may_step(const void *context, Point from_tile, Direction way) {
    return shape_has(context, point_step(from_tile, way, 1));
}

Shape shape_of_fill(Text text, Layer layer, Point tile) {
    Layers layers = layers_read(text);
    Shape alike = tiles_like(&layers, layer, *layers_at(&layers, layer, tile));
    if (layer == LAYER_ACTION) {
        leave_out_things(&alike, text);
    }
    Grid *grid = memory_reserve(sizeof *grid);
    grid_init(grid, VIEW_TOP, layers.size.x, layers.size.y);
    Flood flood = flood_fill((FloodRule){.grid = grid,
                                         .start_tile = tile,
                                         .max_steps = FLOOD_NO_LIMIT,
                                         .may_step = may_step,
                                         .context = &alike});
    Shape shape = create(layers.size);
    for (int i = 0; i < flood.count; i++) {
        set(&shape, flood.tiles[i], true);
    }
    flood_free(&flood);
    free(grid);
    shape_free(&alike);
    layers_free(&layers);
    return shape;
}
