#include "underheel/game/surroundings/blast.h"

#include "underheel/game/combat.h"
#include "underheel/game/hero/hero.h"
#include "underheel/game/surroundings/fixtures.h"
#include "underheel/game/surroundings/terrain.h"
#include "underheel/physics/collision.h"

static bool is_breakable(const Grid *grid, Point tile) {
    return grid_tile(grid, tile) == TILE_CRACKED_WALL || grid_tile(grid, tile) == TILE_BRICK;
}

int blast_tiles(const Grid *grid, Point centre_tile, Point tiles[BLAST_MAX_TILES]) {
    int count = 0;
    tiles[count++] = centre_tile;
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        bool stopped = false;
        for (int reach = 1; reach <= BLAST_REACH_TILES && !stopped; reach++) {
            const Point tile = point_step(centre_tile, way, reach);
            stopped = grid_is(grid, tile, BLOCKS_MISSILE);
            if (!stopped || is_breakable(grid, tile)) {
                tiles[count++] = tile;
            }
        }
    }
    return count;
}

static void burn(Tick tick, Point tile) {
    World *world = tick.world;
    const Body fire = {.at = tile_centre(tile), .half = {BODY_HALF_UNITS, BODY_HALF_UNITS}};
    tick_report_at(tick, EVENT_BLAST, tile);
    if (is_breakable(&world->grid, tile)) {
        terrain_break(tick, tile);
    }
    for (int i = 0; i < world->monster_count; i++) {
        if (monster_overlaps(&world->monsters[i], &fire)) {
            combat_harm(tick, &world->monsters[i], BLOW_GEAR);
        }
    }
    if (point_equals(tile, hero_tile(world)) && !hero_wears(world, GEAR_SALAMANDER_SKIN)) {
        hero_hurt(tick, (Cause){.harm = HARM_BLAST});
    }
    fixtures_scorch(tick, tile);
}

void blast_explode(Tick tick, Point centre_tile) {
    Point tiles[BLAST_MAX_TILES];
    const int count = blast_tiles(&tick.world->grid, centre_tile, tiles);
    for (int i = 0; i < count; i++) {
        burn(tick, tiles[i]);
    }
}
