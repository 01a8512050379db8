#include "underheel/game/combat/contact.h"

#include "game/combat/chain.h"
#include "game/combat/kills.h"
#include "game/hero/damage.h"
#include "game/monsters/spawning.h"
#include "underheel/physics/collision.h"

enum {
    ALL_SIDES = SIDE_FRONT | SIDE_BACK | SIDE_FLANKS | SIDE_TOP,
    BITES_BEFORE_FLEEING = 3,
    FLEE_TICKS = 36,
};

Sides contact_weak_sides(const World *world, const Hero *hero, const Monster *monster) {
    const bool is_side_view = world->grid.view == VIEW_SIDE;
    if (monster_has(monster, TRAIT_UNKILLABLE) || monster_is_intangible(monster)) {
        return 0;
    }
    if (monster->mood == MOOD_STUNNED) {
        return is_side_view && monster_has(monster, TRAIT_BOSS) ? SIDE_TOP : ALL_SIDES;
    }
    if (monster_has(monster, TRAIT_GUARDED) ||
        (monster->mood == MOOD_BURNING && !hero_has(hero, STAT_FIRE_PROOF))) {
        return 0;
    }
    const bool spines_hurt = monster_has(monster, TRAIT_SPINY) && !hero_has(hero, STAT_SPIKE_PROOF);
    if (is_side_view) {
        return spines_hurt ? 0 : SIDE_TOP;
    }
    return monster_type(monster)->weak_top_down | (spines_hurt ? 0U : SIDE_BACK);
}

static void strike(Tick tick, Hero *hero, Monster *monster, Point at) {
    if (tick.world->grid.view == VIEW_SIDE) {
        const bool bouncy = monster_has(monster, TRAIT_BOUNCY);
        runner_launch(&hero->runner, bouncy ? SPRING_SPEED : JUMP_SPEED);
    }
    chain_reward_strike(tick, hero, monster, at);
    if (monster->hits == 1) {
        monster_kill(tick, monster, (Blow){BLOW_HEEL, hero});
        return;
    }
    monster->hits--;
    if (monster_has(monster, TRAIT_BOSS) &&
        (!monster_has(monster, TRAIT_TRAIN) || monster->hits % BITES_BEFORE_FLEEING == 0)) {
        monster_set_mood(monster, MOOD_FLEEING, FLEE_TICKS);
        if (monster_has(monster, TRAIT_SPAWNS)) {
            spawning_leave_offspring(tick, monster);
        }
    }
}

// The hero's box as far as it strikes.
static Body striking_body(const Hero *hero) {
    Body body = *hero_body(hero);
    const Point reach = direction_offset(body.facing, hero->stats[STAT_EXTRA_REACH_UNITS]);
    body.half = point_add(body.half, (Point){abs(reach.x), abs(reach.y)});
    return body;
}

// Under lag the player is still aiming at the way that a monster faced before it turned.
static bool strikes_part(const World *world, const Hero *hero, const Monster *monster, Body part) {
    const Body body = striking_body(hero);
    const Sides weak = contact_weak_sides(world, hero, monster);
    if (collide(&body, &part, weak) == CONTACT_HERO_STRIKES) {
        return true;
    }
    part.facing = monster->faced;
    return monster->turn_ticks > 0 && collide(&body, &part, weak) == CONTACT_HERO_STRIKES;
}

// Segments that have yet to uncoil lie under the tail. Left there, they would hit the hero whose
// strike has just carried them on top of the pile.
static void strike_coiled(Tick tick, Hero *hero, Monster *monster, int part_count, Point at) {
    const bool is_eaten = tick.world->grid.view == VIEW_TOP && monster_has(monster, TRAIT_TRAIN) &&
                          !monster_has(monster, TRAIT_BOSS);
    while (is_eaten && monster->hits >= part_count) {
        strike(tick, hero, monster, at);
    }
}

// A quick test that rules out nearly all. `tiles_behind` is how far a train reaches past `body`.
static bool might_touch(const Body *hero, const Body *body, int tiles_behind) {
    const int reach = (2 + tiles_behind) * TILE_UNITS + body->half.x;
    return abs(hero->at.x - body->at.x) <= reach && abs(hero->at.y - body->at.y) <= reach;
}

static void meet(Tick tick, Hero *hero, Monster *monster) {
    const World *world = tick.world;
    Body parts[TRAIN_MAX_LENGTH];
    const int count = monster_parts(monster, parts);
    bool touched = false;
    for (int i = count - 1; i >= 0; i--) {
        if (!might_touch(hero_body(hero), &parts[i], 0)) {
            continue;
        }
        const bool can_be_struck = i == count - 1 || world->grid.view == VIEW_SIDE;
        if (can_be_struck && strikes_part(world, hero, monster, parts[i])) {
            strike(tick, hero, monster, parts[i].at);
            strike_coiled(tick, hero, monster, count, parts[i].at);
            return;
        }
        touched = touched || collide(hero_body(hero), &parts[i], 0) == CONTACT_HERO_IS_HIT;
    }
    const bool harmless = monster->turn_ticks > 0 || mood_types[monster->mood].is_harmless;
    if (touched && !harmless && !hero_dodges(tick, hero) &&
        hero_hurt(tick, hero, (Cause){HARM_MONSTER, monster->kind})) {
        monster_harm(tick, monster, (Blow){BLOW_SPENT, hero});
    }
}

void contact_step(Tick tick, Hero *hero) {
    World *world = tick.world;
    for (int i = 0; i < world->monster_count; i++) {
        Monster *monster = &world->monsters[i];
        if (might_touch(hero_body(hero), &monster->body, monster->hits - 1) &&
            monster_is_alive(monster) && !monster_is_intangible(monster)) {
            meet(tick, hero, monster);
        }
    }
}

void contact_bump_ceiling(Tick tick, Hero *hero) {
    World *world = tick.world;
    Body jolt = *hero_body(hero);
    jolt.at.y -= TILE_UNITS + 2 * jolt.half.y;
    jolt.half.x += HALF_TILE_UNITS;
    for (int i = 0; i < world->monster_count; i++) {
        Monster *monster = &world->monsters[i];
        if (monster->body.on_ground && !monster_has(monster, TRAIT_FLIES) &&
            bodies_overlap(&jolt, &monster->body)) {
            monster_harm(tick, monster, (Blow){BLOW_GEAR, hero});
        }
    }
}
