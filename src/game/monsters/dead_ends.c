#include "game/monsters/dead_ends.h"

#include "game/hero/relics.h"
#include "game/monsters/spawning.h"
#include "game/monsters/stun.h"
#include "game/surroundings/terrain.h"
#include "underheel/game/sight.h"
#include "underheel/game/surroundings/doors.h"

enum {
    CRASH_STUN_TICKS = 2 * TICKS_PER_SECOND,
    GUARD_DOWN_TICKS = 3 * TICKS_PER_SECOND,
};

// Bursts the doors and bricks against the body on that side. False if there were none.
static bool burst_barrier(Tick tick, const Body *body, Direction way) {
    Body reach = *body;
    reach.at = point_step(body->at, way, HALF_TILE_UNITS);
    const Point first = body_first_tile(&reach);
    const Point last = body_last_tile(&reach);
    bool burst = false;
    for (Point tile = first; tile.y <= last.y; tile.y++) {
        for (tile.x = first.x; tile.x <= last.x; tile.x++) {
            const TileKind kind = grid_tile(&tick.world->grid, tile);
            if (kind == TILE_DOOR_SHUT) {
                doors_open(tick, tile);
            } else if (kind == TILE_BRICK) {
                terrain_break(tick, tile);
            }
            burst = burst || kind == TILE_DOOR_SHUT || kind == TILE_BRICK;
        }
    }
    return burst;
}

// A top-down dead end may be shut at its side, where the corridor bends.
static bool burst_dead_end(Tick tick, const Body *body) {
    const Direction side = direction_clockwise(body->facing);
    return burst_barrier(tick, body, direction_opposite(body->facing)) ||
           (tick.world->grid.view == VIEW_TOP &&
            (burst_barrier(tick, body, side) ||
             burst_barrier(tick, body, direction_opposite(side))));
}

static void split_pair(Tick tick, Monster *pair) {
    const MonsterKind kind = monster_type(pair)->offspring;
    tick_report_monster(tick, EVENT_SPLIT, pair);
    Monster *other =
        spawning_summon_near(tick, (Spawn){.kind = kind, .tile = body_foot_tile(&pair->body)});
    pair->kind = kind;
    monster_derive(pair);
    monster_stun(tick, pair, CRASH_STUN_TICKS);
    if (other != NULL) {
        monster_stun(tick, other, CRASH_STUN_TICKS);
    }
}

// Only near a hero, so that a floor never changes by itself.
static void meet_in_earshot(Tick tick, Monster *monster) {
    World *world = tick.world;
    const Point tile = body_tile(&monster->body);
    if (world_tiles_to_hero(world, tile) > SENSE_TILES) {
        return;
    }
    if (monster_has(monster, TRAIT_PAIRED)) {
        split_pair(tick, monster);
    }
    Hero *hero = &world->heroes[world_hero_index(world, world_nearest_hero(world, tile))];
    if (!monster->met_dead_end) {
        monster->met_dead_end = true;
        relics_call(HOOK_DEAD_END, hook_call_on(tick, hero, monster));
    }
    if (hero_has(hero, STAT_DEAD_END_STUN_TICKS)) {
        monster_try_stun(tick, monster, hero->stats[STAT_DEAD_END_STUN_TICKS]);
    }
}

void dead_ends_meet(Tick tick, Monster *monster, bool at_wall) {
    const bool charged = monster->mood == MOOD_CHARGING;
    if (monster_is_intangible(monster)) {
        return;
    }
    if (charged) {
        monster_enter_mood(monster, MOOD_ROAMING);
        monster->attack_ticks = ATTACK_REST_TICKS;
    }
    if (!at_wall) {
        return;
    }
    if (monster_has(monster, TRAIT_GUARDED) && (charged || !monster_has(monster, TRAIT_CHARGES)) &&
        burst_dead_end(tick, &monster->body)) {
        monster_stun(tick, monster, GUARD_DOWN_TICKS);
    }
    if (charged && tick.world->grid.view == VIEW_SIDE) {
        monster_try_stun(tick, monster, CRASH_STUN_TICKS);
    }
    meet_in_earshot(tick, monster);
}
