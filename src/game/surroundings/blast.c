#include "underheel/game/surroundings/blast.h"

#include "game/combat/kills.h"
#include "game/hero/damage.h"
#include "game/monsters/stun.h"
#include "game/surroundings/offers.h"
#include "game/surroundings/terrain.h"
#include "underheel/physics/collision.h"

static bool is_breakable(const Grid *grid, Point tile) {
    return grid_tile(grid, tile) == TILE_CRACKED_WALL || grid_tile(grid, tile) == TILE_BRICK;
}

int blast_tiles(const Grid *grid, Point centre_tile, int reach_tiles,
                Point tiles[BLAST_MAX_TILES]) {
    int count = 0;
    tiles[count++] = centre_tile;
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        bool stopped = false;
        for (int reach = 1; reach <= reach_tiles && !stopped; reach++) {
            const Point tile = point_step(centre_tile, way, reach);
            stopped = grid_is(grid, tile, BLOCKS_MISSILE);
            if (!stopped || is_breakable(grid, tile)) {
                tiles[count++] = tile;
            }
        }
    }
    return count;
}

static void burn(Tick tick, Blast blast, Point tile) {
    World *world = tick.world;
    const Body fire = {.at = tile_centre(tile), .half = {BODY_HALF_UNITS, BODY_HALF_UNITS}};
    tick_report_at(tick, EVENT_BLAST, tile);
    if (is_breakable(&world->grid, tile)) {
        terrain_break(tick, tile);
    }
    for (int i = 0; i < world->monster_count; i++) {
        if (monster_overlaps(&world->monsters[i], &fire)) {
            monster_harm(tick, &world->monsters[i], (Blow){BLOW_GEAR, blast.owner});
        }
    }
    for (int i = 0; i < world->hero_count; i++) {
        Hero *hero = &world->heroes[i];
        if (!blast.spares_heroes && point_equals(tile, hero_tile(hero)) &&
            !hero_has(hero, STAT_FIRE_PROOF)) {
            hero_hurt(tick, hero, (Cause){.harm = HARM_BLAST});
        }
    }
    if (!blast.spares_heroes) {
        offers_note_blast(tick, tile);
    }
}

void blast_explode(Tick tick, Blast blast) {
    Point tiles[BLAST_MAX_TILES];
    const int count = blast_tiles(&tick.world->grid, blast.centre_tile, blast.reach_tiles, tiles);
    for (int i = 0; i < count; i++) {
        burn(tick, blast, tiles[i]);
    }
    monsters_hear(tick, blast.centre_tile);
}
