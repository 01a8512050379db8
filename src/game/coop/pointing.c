#include "game/coop/pointing.h"

#include "underheel/game/sight.h"

enum { POINT_TICKS = 5 * TICKS_PER_SECOND };

static bool is_notable(const World *world, Point tile) {
    const Cell cell = grid_cell(&world->grid, tile);
    bool notable = (cell.tile != TILE_FLOOR && cell.tile != TILE_PLATFORM) ||
                   (cell.loot != LOOT_NONE && cell.loot != LOOT_COIN) || key_lies_on(world, tile);
    for (int i = 0; i < world->monster_count; i++) {
        notable |= point_equals(body_foot_tile(&world->monsters[i].body), tile);
    }
    for (int i = 0; i < world->things.count; i++) {
        notable |= !world->things.all[i].spent && point_equals(world->things.all[i].tile, tile);
    }
    return notable;
}

// The first thing of note that is straight ahead and in the light, or else their own place.
static Point choose_tile(const World *world, const Hero *hero) {
    const Grid *grid = &world->grid;
    const Point own = tile_clamped(hero_tile(hero), (Point){grid->width, grid->height});
    for (int tiles = 1; tiles <= sight_light_tiles(world); tiles++) {
        const Point tile = point_step(own, hero_body(hero)->facing, tiles);
        if (!grid_contains(grid, tile) || grid_tile(grid, tile) == TILE_WALL) {
            break;
        }
        if (is_notable(world, tile)) {
            return tile;
        }
    }
    return own;
}

void pointing_step(Tick tick, Hero *hero, Command command) {
    hero->point_ticks = int_max(hero->point_ticks - 1, 0);
    if ((command & BUTTON_POINT) != 0 && hero->presence != PRESENCE_AWAY) {
        hero->point_tile = choose_tile(tick.world, hero);
        hero->point_ticks = POINT_TICKS;
        tick_report(tick, (Event){.kind = EVENT_POINTED,
                                  .at = tile_centre(hero->point_tile),
                                  .hero_index = world_hero_index(tick.world, hero)});
    }
}
