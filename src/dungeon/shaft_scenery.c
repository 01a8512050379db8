// Scenery for a shaft's back and front layers. It never lies over anything that matters.
#include "underheel/dungeon/shaft.h"

enum {
    PROPS_A_ZONE = 5,
    TORCH_ROW = 4, // Of each storey.
    TORCH_SPACING_TILES = 13,
    TORCH_GLYPH = '*',
    WHOLE_HEIGHT = ROOM_HEIGHT,
};

typedef struct {
    char glyph;
    Direction grows; // Up from the ground, or down from the ceiling.
    int most_tiles;
    int percent;
    Layer layer;
} Prop;

static const Prop props[ZONE_KIND_COUNT][PROPS_A_ZONE] = {
    [ZONE_CELLARS] = {{'0', DIRECTION_UP, 2, 9, LAYER_BACK},
                      {'|', DIRECTION_UP, WHOLE_HEIGHT, 3, LAYER_BACK},
                      {',', DIRECTION_UP, 1, 5, LAYER_FRONT},
                      {'"', DIRECTION_DOWN, 1, 8, LAYER_BACK},
                      {'!', DIRECTION_DOWN, 2, 3, LAYER_BACK}},
    [ZONE_CRYPT] = {{'+', DIRECTION_UP, 1, 9, LAYER_BACK},
                    {'|', DIRECTION_UP, WHOLE_HEIGHT, 6, LAYER_BACK},
                    {',', DIRECTION_UP, 1, 4, LAYER_FRONT},
                    {'"', DIRECTION_DOWN, 1, 10, LAYER_BACK},
                    {'!', DIRECTION_DOWN, 3, 2, LAYER_BACK}},
    [ZONE_GROTTO] = {{'0', DIRECTION_UP, 1, 9, LAYER_BACK},
                     {'~', DIRECTION_UP, 1, 5, LAYER_BACK},
                     {',', DIRECTION_UP, 1, 16, LAYER_FRONT},
                     {'"', DIRECTION_DOWN, 1, 14, LAYER_BACK},
                     {'!', DIRECTION_DOWN, 3, 7, LAYER_FRONT}},
    [ZONE_FOUNDRY] = {{'0', DIRECTION_UP, 1, 6, LAYER_BACK},
                      {'|', DIRECTION_UP, WHOLE_HEIGHT, 4, LAYER_BACK},
                      {',', DIRECTION_UP, 1, 3, LAYER_FRONT},
                      {'-', DIRECTION_DOWN, 1, 14, LAYER_BACK},
                      {'!', DIRECTION_DOWN, 4, 6, LAYER_BACK}},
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
    int tiles = prop->most_tiles == WHOLE_HEIGHT
                    ? WHOLE_HEIGHT
                    : random_between(&draft->random, 1, prop->most_tiles);
    while (tiles-- > 0 && !shaft_is_bedrock(tile.y) &&
           paint(&draft->level->grid, tile, prop->glyph, prop->layer)) {
        tile = point_step(tile, prop->grows, 1);
    }
}

static void decorate(Draft *draft, Point tile) {
    Grid *grid = &draft->level->grid;
    if (tile.y % ROOM_HEIGHT == TORCH_ROW && tile.x % TORCH_SPACING_TILES == 0) {
        paint(grid, tile, TORCH_GLYPH, LAYER_BACK);
    }
    for (int i = 0; i < PROPS_A_ZONE; i++) {
        const Prop *prop = &props[draft->plan->zone][i];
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
