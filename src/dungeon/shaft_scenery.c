// Scenery for a shaft's back and front layers. It never lies over anything that matters.
#include "dungeon/shaft.h"

enum {
    TORCH_ROW = 4, // Of each storey.
    TORCH_SPACING_TILES = 13,
    TORCH_GLYPH = '*',
};

// False if the tile is not bare air.
static bool paint(Grid *grid, Point tile, char glyph, Layer layer) {
    Cell cell = grid_cell(grid, tile);
    if (cell.tile != TILE_FLOOR || cell.loot != LOOT_NONE || cell.back != 0 || cell.front != 0) {
        return false;
    }
    *(layer == LAYER_FRONT ? &cell.front : &cell.back) = (uint32_t)glyph;
    grid_put(grid, tile, cell);
    return true;
}

static void grow(Draft *draft, Point tile, const Prop *prop) {
    int tiles = prop->most_tiles == PROP_WHOLE_HEIGHT
                    ? ROOM_HEIGHT
                    : random_between(&draft->random, 1, prop->most_tiles);
    while (tiles-- > 0 && !shaft_is_bedrock(tile.y) &&
           paint(&draft->level->grid, tile, prop->glyph,
                 prop->is_in_front ? LAYER_FRONT : LAYER_BACK)) {
        tile = point_step(tile, prop->grows, 1);
    }
}

static void decorate(Draft *draft, Point tile) {
    Grid *grid = &draft->level->grid;
    if (tile.y % ROOM_HEIGHT == TORCH_ROW && tile.x % TORCH_SPACING_TILES == 0) {
        paint(grid, tile, TORCH_GLYPH, LAYER_BACK);
    }
    for (int i = 0; i < ZONE_PROP_KINDS; i++) {
        const Prop *prop = &zone_types[draft->plan.zone].props[i];
        if (grid_tile(grid, point_step(tile, prop->grows, -1)) == TILE_WALL &&
            random_percent(&draft->random, prop->percent)) {
            grow(draft, tile, prop);
        }
    }
}

void shaft_add_scenery(Draft *draft) {
    const Grid *grid = &draft->level->grid;
    for (Point tile = {0, 0}; tile.y < grid->height; tile.y++) {
        for (tile.x = 0; tile.x < grid->width; tile.x++) {
            if (grid_tile(grid, tile) == TILE_FLOOR) {
                decorate(draft, tile);
            }
        }
    }
}
