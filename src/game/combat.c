#include "underheel/game/combat.h"

#include "underheel/game/floor.h"
#include "underheel/game/hero/hero.h"
#include "underheel/game/hero/items.h"
#include "underheel/game/hero/loot.h"
#include "underheel/game/monsters/arrivals.h"
#include "underheel/game/monsters/moods.h"
#include "underheel/game/surroundings/objects.h"
#include "underheel/physics/collision.h"

enum {
    ALL_SIDES = SIDE_FRONT | SIDE_BACK | SIDE_FLANKS | SIDE_TOP,
    SPUR_UNITS = HALF_TILE_UNITS,
    SCORE_PER_BOUNTY = 50,
    PAID_PER_EATEN_COIN = 2,
    MAX_CHAIN = 99,
    FANG_CHAIN = 5,
    BITES_BEFORE_FLEEING = 3,
};

Sides combat_weak_sides(const World *world, const Monster *monster) {
    const bool is_side_view = world->grid.view == VIEW_SIDE;
    if (monster_has(monster, TRAIT_UNKILLABLE) || monster_is_ghost(monster)) {
        return 0;
    }
    if (monster->mood == MOOD_STUNNED) {
        return is_side_view && monster_has(monster, TRAIT_BOSS) ? SIDE_TOP : ALL_SIDES;
    }
    if (monster_has(monster, TRAIT_GUARDED) ||
        (monster->mood == MOOD_BURNING && !hero_wears(world, GEAR_SALAMANDER_SKIN))) {
        return 0;
    }
    const bool spines_hurt =
        monster_has(monster, TRAIT_SPINY) && !hero_wears(world, GEAR_IRON_HEEL);
    if (is_side_view) {
        return spines_hurt ? 0 : SIDE_TOP;
    }
    return monster_type(monster)->weak_top_down | (spines_hurt ? 0U : SIDE_BACK);
}

int combat_chain_ticks(const World *world) {
    return hero_wears(world, GEAR_METRONOME) ? 2 * CHAIN_TICKS : CHAIN_TICKS;
}

static void extend_chain(Tick tick, Point at) {
    World *world = tick.world;
    Hero *hero = &world->hero;
    hero->chain = int_min(hero->chain + (hero_wears(world, GEAR_RED_SHOES) ? 2 : 1), MAX_CHAIN);
    hero->chain_ticks = combat_chain_ticks(world);
    world->run.best_chain = int_max(world->run.best_chain, hero->chain);
    if (hero->chain > 1) {
        tick_report(tick, (Event){.kind = EVENT_CHAIN, .at = at, .amount = hero->chain});
        items_recharge(tick, hero->recharge_ticks);
    }
    if (hero->chain >= FANG_CHAIN && hero_wears(world, GEAR_FANG) && !hero->fang_spent) {
        hero->fang_spent = hero_heal(tick);
    }
}

static void reward_strike(Tick tick, Monster *monster, Point at) {
    World *world = tick.world;
    const int bounty = monster_type(monster)->bounty;
    extend_chain(tick, at);
    const int score = SCORE_PER_BOUNTY * (1 + bounty) * world->hero.chain;
    world->run.score += score;
    world->run.strikes++;
    world->hero.runner.hop_rest_ticks = 0;
    tick_report(tick,
                (Event){.kind = EVENT_STRUCK, .at = at, .monster = monster->kind, .amount = score});
    loot_pay(tick, at, bounty + PAID_PER_EATEN_COIN * monster->coins);
    monster->coins = 0;
}

static void leave_offspring(Tick tick, const Monster *parent, Point tile) {
    const MonsterKind kind = monster_type(parent)->offspring;
    arrivals_summon_near(tick, kind, tile);
    Monster *second = arrivals_summon_near(tick, kind, tile);
    if (second != NULL && tick.world->grid.view == VIEW_SIDE) {
        second->body.facing = DIRECTION_RIGHT;
    }
}

static void leave_remains(Tick tick, const Monster *monster, Blow blow) {
    World *world = tick.world;
    const Point tile = body_foot_tile(&monster->body);
    if (monster_has(monster, TRAIT_SPAWNS) && !monster_has(monster, TRAIT_BOSS)) {
        leave_offspring(tick, monster, tile);
    }
    if (monster_has(monster, TRAIT_EXPLODES)) {
        objects_add(world, OBJECT_BOMB, tile_centre(tile), monster->body.facing, monster);
    } else if (monster_has(monster, TRAIT_RISES) && !monster->has_risen) {
        objects_add(world, OBJECT_RISING_CORPSE, tile_centre(tile), monster->body.facing, monster);
    } else if (blow == BLOW_HEEL && hero_wears(world, GEAR_DOMINO)) {
        objects_add(world, OBJECT_SLIDING_CORPSE, tile_centre(tile), hero_body(world)->facing,
                    monster);
    }
}

void combat_slay(Tick tick, Monster *monster, Blow blow) {
    const Point tile = body_foot_tile(&monster->body);
    monster->hits = 0;
    tick.world->has_slain = true;
    tick_report_monster(tick, EVENT_SLAIN, monster);
    if (monster->carries_key) {
        monster->carries_key = false;
        floor_drop_key(tick, tile, blow == BLOW_HEEL || blow == BLOW_SPENT);
    }
    if (blow != BLOW_SPENT && grid_contains(&tick.world->grid, tile)) {
        leave_remains(tick, monster, blow);
    }
}

bool combat_harm(Tick tick, Monster *monster, Blow blow) {
    if (!monster_is_alive(monster) || monster_is_ghost(monster) ||
        monster_has(monster, TRAIT_BOSS | TRAIT_UNKILLABLE)) {
        return false;
    }
    if (blow == BLOW_GEAR) {
        reward_strike(tick, monster, monster->body.at);
    }
    combat_slay(tick, monster, blow);
    return true;
}

static void strike(Tick tick, Monster *monster, Point at) {
    World *world = tick.world;
    if (world->grid.view == VIEW_SIDE) {
        const bool bouncy = monster_has(monster, TRAIT_BOUNCY);
        runner_launch(&world->hero.runner, bouncy ? SPRING_SPEED : JUMP_SPEED);
    }
    reward_strike(tick, monster, at);
    if (monster->hits == 1) {
        combat_slay(tick, monster, BLOW_HEEL);
        return;
    }
    monster->hits--;
    if (monster_has(monster, TRAIT_BOSS) &&
        (!monster_has(monster, TRAIT_TRAIN) || monster->hits % BITES_BEFORE_FLEEING == 0)) {
        moods_enter(monster, MOOD_FLEEING, FLEE_TICKS);
        if (monster_has(monster, TRAIT_SPAWNS)) {
            leave_offspring(tick, monster, body_foot_tile(&monster->body));
        }
    }
}

// The hero's box as far as it strikes, which the long spur stretches.
static Body striking_body(const World *world) {
    Body body = *hero_body(world);
    if (hero_wears(world, GEAR_LONG_SPUR)) {
        const Point spur = direction_offset(body.facing, SPUR_UNITS);
        body.half = point_add(body.half, (Point){abs(spur.x), abs(spur.y)});
    }
    return body;
}

// Under lag the player is still aiming at the way that a monster faced before it turned.
static bool strikes_part(const World *world, const Monster *monster, Body part) {
    const Body hero = striking_body(world);
    const Sides weak = combat_weak_sides(world, monster);
    if (collide(&hero, &part, weak) == CONTACT_HERO_STRIKES) {
        return true;
    }
    part.facing = monster->faced;
    return monster->turn_ticks > 0 && collide(&hero, &part, weak) == CONTACT_HERO_STRIKES;
}

// Segments that have yet to uncoil lie under the tail. Left there, they would hit the hero whose
// strike has just carried them on top of the pile.
static void strike_coiled(Tick tick, Monster *monster, int part_count, Point at) {
    const bool is_eaten = tick.world->grid.view == VIEW_TOP && monster_has(monster, TRAIT_TRAIN) &&
                          !monster_has(monster, TRAIT_BOSS);
    while (is_eaten && monster->hits >= part_count) {
        strike(tick, monster, at);
    }
}

// A quick test that rules out nearly all. `tiles_behind` is how far a train reaches past `body`.
static bool might_touch(const Body *hero, const Body *body, int tiles_behind) {
    const int reach = (2 + tiles_behind) * TILE_UNITS + body->half.x;
    return abs(hero->at.x - body->at.x) <= reach && abs(hero->at.y - body->at.y) <= reach;
}

static void meet(Tick tick, Monster *monster) {
    const World *world = tick.world;
    Body parts[TRAIN_MAX_LENGTH];
    const int count = monster_parts(monster, parts);
    bool touched = false;
    for (int i = count - 1; i >= 0; i--) {
        if (!might_touch(hero_body(world), &parts[i], 0)) {
            continue;
        }
        const bool can_be_struck = i == count - 1 || world->grid.view == VIEW_SIDE;
        if (can_be_struck && strikes_part(world, monster, parts[i])) {
            strike(tick, monster, parts[i].at);
            strike_coiled(tick, monster, count, parts[i].at);
            return;
        }
        touched = touched || collide(hero_body(world), &parts[i], 0) == CONTACT_HERO_IS_HIT;
    }
    const bool harmless = monster->turn_ticks > 0 || monster->mood == MOOD_STUNNED;
    if (touched && !harmless && !hero_dodges(tick) &&
        hero_hurt(tick, (Cause){HARM_MONSTER, monster->kind})) {
        combat_harm(tick, monster, BLOW_SPENT);
    }
}

void combat_step(Tick tick) {
    World *world = tick.world;
    Hero *hero = &world->hero;
    const bool hangs_in_air = world->grid.view == VIEW_SIDE && !hero_body(world)->on_ground &&
                              !hero->runner.climbing && hero->chain_ticks == 1;
    if (hero->chain_ticks > 0 && !hangs_in_air) {
        hero->chain_ticks--;
    } else if (hero->chain_ticks == 0) {
        hero->chain = 0;
    }
    for (int i = 0; i < world->monster_count; i++) {
        Monster *monster = &world->monsters[i];
        if (might_touch(hero_body(world), &monster->body, monster->hits - 1) &&
            monster_is_alive(monster) && !monster_is_ghost(monster)) {
            meet(tick, monster);
        }
    }
}

void combat_bump_ceiling(Tick tick) {
    World *world = tick.world;
    Body jolt = *hero_body(world);
    jolt.at.y -= TILE_UNITS + 2 * jolt.half.y;
    jolt.half.x += HALF_TILE_UNITS;
    for (int i = 0; i < world->monster_count; i++) {
        Monster *monster = &world->monsters[i];
        if (monster->body.on_ground && !monster_has(monster, TRAIT_FLIES) &&
            bodies_overlap(&jolt, &monster->body)) {
            combat_harm(tick, monster, BLOW_GEAR);
        }
    }
}
