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

// What burns on this tick.
typedef struct {
    int lava_row; // INT_MAX if there is none.
    bool has_vents;
} Fire;

static HarmKind fire_at(Fire fire, const Grid *grid, Point tile) {
    if (tile.y >= fire.lava_row) {
        return HARM_LAVA;
    }
    return fire.has_vents && grid_tile(grid, tile) == TILE_VENT ? HARM_VENT : HARM_NONE;
}

// Only near a hero, so that a floor never clears itself.
static void burn_monsters(Tick tick, Fire fire) {
    World *world = tick.world;
    for (int i = 0; i < world->monster_count; i++) {
        Monster *monster = &world->monsters[i];
        const Point tile = body_foot_tile(&monster->body);
        if (!monster_has(monster, TRAIT_FLIES | TRAIT_FLARES) &&
            fire_at(fire, &world->grid, tile) != HARM_NONE &&
            world_tiles_to_hero(world, tile) <= SENSE_TILES) {
            monster_harm(tick, monster, (Blow){.kind = BLOW_HAZARD});
        }
    }
}

static void burn(Tick tick) {
    World *world = tick.world;
    const Fire fire = {.lava_row =
                           world_event(world)->has_lava ? hazards_lava_row(world, 0) : INT_MAX,
                       .has_vents = grid_may_have_tile(&world->grid, TILE_VENT) &&
                                    hazards_vent_state(world) == VENT_BURNING};
    if (fire.lava_row == INT_MAX && !fire.has_vents) {
        return;
    }
    burn_monsters(tick, fire);
    for (int i = 0; i < world->hero_count; i++) {
        Hero *hero = &world->heroes[i];
        const HarmKind harm = fire_at(fire, &world->grid, hero_tile(hero));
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
    const int left = int_max(centre_tile.x - CLOCKWORK_TILES, 0);
    const int right = int_min(centre_tile.x + CLOCKWORK_TILES, grid->width - 1);
    const int bottom = int_min(centre_tile.y + CLOCKWORK_TILES, grid->height - 1);
    for (Point tile = {.y = int_max(centre_tile.y - CLOCKWORK_TILES, 0)}; tile.y <= bottom;
         tile.y++) {
        for (tile.x = left; tile.x <= right; tile.x++) {
            const TileKind kind = grid_tile(grid, tile);
            if (kind == TILE_DOOR_SHUT && hazards_swing_opens(tick.world, tile, 0)) {
                doors_open(tick, tile);
            } else if (kind == TILE_DOOR_OPEN && !hazards_swing_opens(tick.world, tile, 0)) {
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
    burn(tick);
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
