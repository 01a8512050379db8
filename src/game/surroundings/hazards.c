#include "underheel/game/surroundings/hazards.h"

#include <limits.h>

#include "game/combat/kills.h"
#include "game/handicaps.h"
#include "game/hero/damage.h"
#include "game/surroundings/objects.h"
#include "underheel/game/foresight.h"
#include "underheel/game/sight.h"
#include "underheel/game/surroundings/doors.h"
#include "underheel/physics/collision.h"

enum {
    LAVA_LULL_TICKS = 8 * TICKS_PER_SECOND,
    LAVA_RISE_TICKS = 2 * TICKS_PER_SECOND, // For a row.
    LAVA_DRAIN_TICKS = 8,
    ROCK_INTERVAL_TICKS = 4 * TICKS_PER_SECOND,
    QUAKE_INTERVAL_TICKS = 3 * TICKS_PER_SECOND,
    ROCK_LEAD_TILES = 5,
    // Doors further off stay as they are, so that a tick does not cost by the floor's area.
    CLOCKWORK_TILES = 24,
};

VentState hazards_vent_state(const World *world) {
    const int ticks_left = VENT_CYCLE_TICKS - (int)(world->floor.tick % VENT_CYCLE_TICKS);
    if (ticks_left <= VENT_FIRE_TICKS) {
        return VENT_BURNING;
    }
    return ticks_left <= VENT_FIRE_TICKS + VENT_SMOKE_TICKS ? VENT_SMOKING : VENT_COLD;
}

// It drains again, so that it never cuts a floor in two for good.
int hazards_lava_row(const World *world, int ticks_ahead) {
    if (!world_event(world)->has_lava) {
        return world->grid.height;
    }
    const int most_rows = world->grid.height * LAVA_HEIGHT_PERCENT / 100;
    const int cycle_ticks =
        LAVA_LULL_TICKS + (most_rows + 1) * LAVA_RISE_TICKS + most_rows * LAVA_DRAIN_TICKS;
    const int ticks = (int)((world->floor.tick + ticks_ahead) % cycle_ticks);
    const int risen = int_max(ticks - LAVA_LULL_TICKS, 0) / LAVA_RISE_TICKS;
    return world->grid.height -
           int_min(int_min(risen, most_rows), (cycle_ticks - ticks) / LAVA_DRAIN_TICKS);
}

static HarmKind fire_at(const World *world, Point tile, int lava_row) {
    if (tile.y >= lava_row) {
        return HARM_LAVA;
    }
    return hazards_vent_state(world) == VENT_BURNING && grid_tile(&world->grid, tile) == TILE_VENT
               ? HARM_VENT
               : HARM_NONE;
}

// Only near a hero, so that a floor never clears itself.
static void burn_monsters(Tick tick, int lava_row) {
    World *world = tick.world;
    for (int i = 0; i < world->monster_count; i++) {
        Monster *monster = &world->monsters[i];
        const Point tile = body_foot_tile(&monster->body);
        if (fire_at(world, tile, lava_row) != HARM_NONE &&
            !monster_has(monster, TRAIT_FLIES | TRAIT_FLARES) &&
            world_tiles_to_hero(world, tile) <= SENSE_TILES) {
            monster_harm(tick, monster, (Blow){.kind = BLOW_HAZARD});
        }
    }
}

static bool has_fire(const World *world) {
    return world_event(world)->has_lava || (grid_may_have_tile(&world->grid, TILE_VENT) &&
                                            hazards_vent_state(world) == VENT_BURNING);
}

static void burn(Tick tick) {
    World *world = tick.world;
    const int lava_row = world_event(world)->has_lava ? hazards_lava_row(world, 0) : INT_MAX;
    burn_monsters(tick, lava_row);
    for (int i = 0; i < world->hero_count; i++) {
        Hero *hero = &world->heroes[i];
        const HarmKind harm = fire_at(world, hero_tile(hero), lava_row);
        if (harm != HARM_NONE && !hero_dodges(tick, hero)) {
            hero_hurt(tick, hero, (Cause){.harm = harm});
        }
    }
}

// Where the hero will be if they keep on as they are.
static void drop_rock(World *world, const Hero *hero) {
    const Body *body = hero_body(hero);
    const int lane = foresee_lane(world, hero_tile(hero), body->facing);
    const int tiles =
        body->at.x == body->was.x && (world->grid.view == VIEW_SIDE || body->at.y == body->was.y)
            ? 0
            : int_min(lane, ROCK_LEAD_TILES);
    Point tile = point_step(hero_tile(hero), body->facing, tiles);
    while (world->grid.view == VIEW_SIDE && grid_contains(&world->grid, tile) &&
           check_fall(&world->grid, tile, BLOCKS_HERO)) {
        tile.y++;
    }
    if (grid_contains(&world->grid, tile)) {
        objects_add(world, (NewObject){.kind = OBJECT_ROCK,
                                       .at = tile_centre(tile),
                                       .facing = DIRECTION_DOWN,
                                       .owner = hero});
    }
}

// Neighbouring doors alternate, so that a swing changes the ways rather than closes them all.
bool hazards_swing_opens(const World *world, Point tile, int ticks_ahead) {
    const int64_t swing = (world->floor.tick + ticks_ahead) / CLOCKWORK_TICKS;
    return (swing + tile.x / 2 + (world->grid.view == VIEW_TOP ? tile.y / 2 : 0)) % 2 == 0;
}

static void swing_doors(Tick tick, Point centre_tile) {
    const Grid *grid = &tick.world->grid;
    for (int y = centre_tile.y - CLOCKWORK_TILES; y <= centre_tile.y + CLOCKWORK_TILES; y++) {
        for (int x = centre_tile.x - CLOCKWORK_TILES; x <= centre_tile.x + CLOCKWORK_TILES; x++) {
            const Point tile = {x, y};
            const bool opens = hazards_swing_opens(tick.world, tile, 0);
            if (opens && grid_tile(grid, tile) == TILE_DOOR_SHUT) {
                doors_open(tick, tile);
            } else if (!opens) {
                doors_shut(tick, tile);
            }
        }
    }
}

static bool is_quaking(const World *world) {
    for (int i = 0; i < world->monster_count; i++) {
        if (monster_has(&world->monsters[i], TRAIT_QUAKES)) {
            return true;
        }
    }
    return false;
}

static bool is_rock_due(const World *world) {
    return (world_event(world)->drops_rocks && world->floor.tick % ROCK_INTERVAL_TICKS == 0) ||
           (world->floor.tick % QUAKE_INTERVAL_TICKS == 0 && is_quaking(world)) ||
           handicaps_drop_rock(world);
}

void hazards_step(Tick tick) {
    World *world = tick.world;
    if (has_fire(world)) {
        burn(tick);
    }
    const bool drops = is_rock_due(world);
    const bool swings = zone_types[world->floor.info.zone].has_clockwork_doors &&
                        world->floor.tick % CLOCKWORK_TICKS == 0;
    for (int i = 0; (drops || swings) && i < world->hero_count; i++) {
        if (drops && hero_is_in_play(&world->heroes[i])) {
            drop_rock(world, &world->heroes[i]);
        }
        if (swings && hero_is_in_play(&world->heroes[i])) {
            swing_doors(tick, hero_tile(&world->heroes[i]));
        }
    }
}
