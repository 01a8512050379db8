#include "game/monsters/moods.h"

#include "game/surroundings/objects.h"
#include "game/surroundings/terrain.h"
#include "underheel/game/foresight.h"
#include "underheel/game/surroundings/doors.h"

enum {
    NOTICE_TILES = 8,
    BOSS_NOTICE_TILES = 14,
    BOSS_NOTICE_ROWS = 3,
    CHARGE_TICKS = 4 * TICKS_PER_SECOND,
    CRASH_STUN_TICKS = 2 * TICKS_PER_SECOND,
    GUARD_DOWN_TICKS = 3 * TICKS_PER_SECOND,
};

void moods_stun(Tick tick, Monster *monster, int ticks) {
    monster_set_mood(monster, MOOD_STUNNED, ticks);
    tick_report_monster(tick, EVENT_STUNNED, monster);
}

static void calm_down(Monster *monster) {
    monster_set_mood(monster, MOOD_ROAMING, 0);
    monster->attack_ticks = monster_has(monster, TRAITS_WITH_MOODS) ? ATTACK_REST_TICKS : 0;
}

// In side view a boss hears the hero through doors, and in mid-jump.
static bool notices(const World *world, const Monster *monster, Direction way, const Hero *hero) {
    const Point tile = body_foot_tile(&monster->body);
    const Point gap = point_subtract(hero_tile(hero), tile);
    const int ahead = point_along(gap, way);
    const int aside = abs(point_along(gap, direction_clockwise(way)));
    if (world->grid.view == VIEW_SIDE && monster_has(monster, TRAIT_BOSS)) {
        return ahead > 0 && ahead <= BOSS_NOTICE_TILES && aside <= BOSS_NOTICE_ROWS;
    }
    return aside == 0 && ahead > 0 && ahead <= NOTICE_TILES &&
           ahead <= foresee_lane(world, tile, way);
}

static bool notices_hero(const World *world, const Monster *monster, Direction way) {
    for (int i = 0; i < world->hero_count; i++) {
        if (notices(world, monster, way, &world->heroes[i])) {
            return true;
        }
    }
    return false;
}

static Mood attack_to_announce(const World *world, const Monster *monster) {
    const Direction facing = monster->body.facing;
    if (monster_has(monster, TRAIT_FLARES)) {
        return MOOD_KINDLING;
    }
    if (monster_has(monster, TRAIT_LOOKS_BACK)) {
        return notices_hero(world, monster, direction_opposite(facing)) ? MOOD_GLARING
                                                                        : MOOD_ROAMING;
    }
    if (!monster->body.on_ground || !notices_hero(world, monster, facing)) {
        return MOOD_ROAMING;
    }
    return monster_has(monster, TRAIT_SHOOTS) ? MOOD_AIMING : MOOD_PAWING;
}

static void consider_attack(Tick tick, Monster *monster) {
    monster->attack_ticks = int_max(monster->attack_ticks - 1, 0);
    const Mood mood =
        monster->attack_ticks == 0 ? attack_to_announce(tick.world, monster) : MOOD_ROAMING;
    if (mood == MOOD_ROAMING) {
        return;
    }
    if (mood == MOOD_GLARING) {
        monster->body.facing = direction_opposite(monster->body.facing);
    }
    monster_set_mood(monster, mood, ANNOUNCE_TICKS);
    tick_report_monster(tick, EVENT_WARNING, monster);
}

static void shoot(World *world, const Monster *monster) {
    const Point muzzle = {monster->body.at.x, body_feet(&monster->body) - BODY_HALF_UNITS};
    objects_add(world, (NewObject){.kind = OBJECT_ARROW,
                                   .at = muzzle,
                                   .facing = monster->body.facing,
                                   .source = monster});
}

static bool overlaps_hero(const World *world, const Monster *monster) {
    for (int i = 0; i < world->hero_count; i++) {
        if (monster_overlaps(monster, hero_body(&world->heroes[i]))) {
            return true;
        }
    }
    return false;
}

static void end_mood(World *world, Monster *monster) {
    switch (monster->mood) {
    case MOOD_PAWING:
        monster_set_mood(monster, MOOD_CHARGING, CHARGE_TICKS);
        return;
    case MOOD_KINDLING:
        monster_set_mood(monster, MOOD_BURNING, FLAME_PHASE_TICKS);
        return;
    case MOOD_AIMING:
        shoot(world, monster);
        break;
    case MOOD_GLARING:
        shoot(world, monster);
        monster->body.facing = direction_opposite(monster->body.facing);
        break;
    default:
        // What was harmless does not turn harmful while a hero is inside it.
        if (mood_types[monster->mood].is_harmless && overlaps_hero(world, monster)) {
            return;
        }
    }
    calm_down(monster);
}

void moods_step(Tick tick, Monster *monster) {
    if (monster->mood == MOOD_ROAMING) {
        consider_attack(tick, monster);
        return;
    }
    monster->mood_ticks = int_max(monster->mood_ticks - 1, 0);
    if (monster->mood_ticks == 0) {
        end_mood(tick.world, monster);
    }
}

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

void moods_turned_back(Tick tick, Monster *monster, bool at_wall) {
    const bool is_side_view = tick.world->grid.view == VIEW_SIDE;
    const bool charged = monster->mood == MOOD_CHARGING;
    if (monster_is_intangible(monster)) {
        return;
    }
    if (charged) {
        calm_down(monster);
    }
    if (!at_wall) {
        return;
    }
    if (monster_has(monster, TRAIT_GUARDED)) {
        if ((charged || !monster_has(monster, TRAIT_CHARGES)) &&
            burst_dead_end(tick, &monster->body)) {
            moods_stun(tick, monster, GUARD_DOWN_TICKS);
        }
        return;
    }
    const int stun_ticks = int_max(charged && is_side_view ? CRASH_STUN_TICKS : 0,
                                   world_best_stat(tick.world, STAT_DEAD_END_STUN_TICKS));
    if (stun_ticks > 0 && !monster_has(monster, TRAIT_BOSS | TRAIT_UNKILLABLE)) {
        moods_stun(tick, monster, stun_ticks);
    }
}
