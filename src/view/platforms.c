#include "view/platforms.h"

#include "underheel/physics/collision.h"
#include "view/renderer.h"

// The part of a block that is in the map. It may be empty.
static TileBlock shown_part(const Viewport *viewport, TileBlock block) {
    const Area tiles = viewport_tiles(viewport);
    return (TileBlock){{int_max(block.first.x, tiles.left), int_max(block.first.y, tiles.top)},
                       {int_min(block.last.x, tiles.left + tiles.columns - 1),
                        int_min(block.last.y, tiles.top + tiles.rows - 1)}};
}

static void draw_track(const Viewport *viewport, const Thing *thing) {
    const Platform platform = thing_platform(thing);
    const TileBlock whole = platform_track(&platform);
    const TileBlock track = shown_part(viewport, whole);
    for (Point tile = track.first; tile.y <= track.last.y; tile.y++) {
        for (tile.x = track.first.x; tile.x <= track.last.x; tile.x++) {
            const Cell cell = grid_cell(&viewport->world->grid, tile);
            const bool is_side = tile.x == whole.first.x || tile.x == whole.last.x;
            if (cell.tile == TILE_FLOOR && cell.loot == LOOT_NONE &&
                (is_side || !platform_is_lift(&platform))) {
                viewport->renderer->platforms->track(viewport, thing, tile);
            }
        }
    }
}

// Its centre, in units.
static Point loot_place(const World *world, Point tile) {
    const uint32_t tick = (uint32_t)world->floor.tick;
    const Platforms *platforms = &world->grid.platforms;
    const Platform *platform = platforms_with_deck_in(platforms, (Point){tile.x, tile.y + 1}, tick);
    if (platform == NULL || !check_fall(&world->grid, tile, BLOCKS_MONSTER)) {
        return tile_centre(tile);
    }
    const Point left_end = platform_tile(platform, tick);
    const Point on_deck = tile_centre(point_subtract(tile, left_end));
    return point_add(platform_corner(platform, tick), on_deck);
}

static void draw_loot(const Viewport *viewport) {
    const Grid *grid = &viewport->world->grid;
    for (int i = 0; i < grid->platforms.count; i++) {
        TileBlock above = platform_track(&grid->platforms.all[i]);
        above.first.y--;
        above.last.y--;
        above = shown_part(viewport, above);
        for (Point tile = above.first; tile.y <= above.last.y; tile.y++) {
            for (tile.x = above.first.x; tile.x <= above.last.x; tile.x++) {
                const LootKind loot = (LootKind)grid_cell(grid, tile).loot;
                if (loot != LOOT_NONE) {
                    viewport->renderer->platforms->loot(viewport, loot,
                                                        loot_place(viewport->world, tile));
                }
            }
        }
    }
}

// No track goes over a deck, nor a deck over loot.
void platforms_draw(const Viewport *viewport) {
    const Things *things = &viewport->world->things;
    for (const Thing *thing = things->all; thing < things->all + things->count; thing++) {
        if (thing_types[thing->kind].moves) {
            draw_track(viewport, thing);
        }
    }
    for (const Thing *thing = things->all; thing < things->all + things->count; thing++) {
        if (thing_types[thing->kind].moves) {
            viewport->renderer->platforms->deck(viewport, thing);
        }
    }
    draw_loot(viewport);
}
