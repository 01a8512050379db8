#include "underheel/game/combat/contact.h"

#include "game/combat/kills.h"
#include "game/hero/damage.h"
#include "game/hero/relics.h"
#include "underheel/game/foresight.h"
#include "underheel/physics/collision.h"

enum {
    ALL_SIDES = SIDE_FRONT | SIDE_BACK | SIDE_FLANKS | SIDE_TOP,
    PASS_OVER_UNITS = 3 * TILE_UNITS, // How far above a monster still counts as passing over it.
};

static Sides weak_sides_top_down(const Hero *hero, const Monster *monster) {
    Sides weak = monster_type(monster)->weak_top_down;
    const bool needs_back =
        monster_has_twist(monster, TWIST_ARMOURED) || hero_has(hero, STAT_BACKSTAB_EXTRA_HITS);
    if (needs_back && (weak & SIDE_BACK) != 0) {
        weak = SIDE_BACK;
    }
    const bool is_covered =
        monster_has_twist(monster, TWIST_ARMOURED) || monster_has(monster, TRAIT_SHIELDED);
    weak |= is_covered && hero_has(hero, STAT_PIERCES_ARMOUR) ? SIDE_FLANKS : 0U;
    return weak | (monster_has(monster, TRAIT_SPINY) ? SIDE_BACK : 0U);
}

static Sides weak_sides_side_view(const Hero *hero, const Monster *monster) {
    const bool stabs = hero_has(hero, STAT_BACKSTAB_EXTRA_HITS);
    return SIDE_TOP | (stabs ? monster_type(monster)->weak_top_down & SIDE_BACK : 0U);
}

static Sides spiny_sides(const Hero *hero, const Monster *monster) {
    const bool has_spines = monster_has(monster, TRAIT_SPINY) && !hero_has(hero, STAT_SPIKE_PROOF);
    return has_spines || monster->mood == MOOD_STINGING ? SIDE_BACK | SIDE_TOP : 0U;
}

static bool burns(const Hero *hero, const Monster *monster) {
    enum { FIRE_PROOF_LINKS = 3 };
    return monster->mood == MOOD_BURNING &&
           !(hero_has(hero, STAT_FIRE_PROOF) && hero->chain >= FIRE_PROOF_LINKS);
}

Sides contact_weak_sides(const World *world, const Hero *hero, const Monster *monster) {
    const bool is_side_view = world->grid.view == VIEW_SIDE;
    if (monster_has(monster, TRAIT_UNKILLABLE) || monster_is_intangible(monster)) {
        return 0;
    }
    if (monster->mood == MOOD_STUNNED) {
        return is_side_view && monster_has(monster, TRAIT_BOSS) ? SIDE_TOP : ALL_SIDES;
    }
    if (monster_has(monster, TRAIT_GUARDED) || burns(hero, monster)) {
        return 0;
    }
    return (is_side_view ? weak_sides_side_view(hero, monster)
                         : weak_sides_top_down(hero, monster)) &
           ~spiny_sides(hero, monster);
}

static void strike(Tick tick, Hero *hero, Monster *monster, Point at) {
    const bool stabs_on_foot = hero_has(hero, STAT_BACKSTAB_EXTRA_HITS) &&
                               hero_body(hero)->on_ground && hero->stomp_ticks == 0;
    if (tick.world->grid.view == VIEW_SIDE && !stabs_on_foot) {
        const int speed = JUMP_SPEED + hero->stats[STAT_EXTRA_BOUNCE_SPEED];
        runner_launch(&hero->runner, monster_has(monster, TRAIT_BOUNCY) ? SPRING_SPEED : speed);
        hero->stomp_ticks = 0;
    }
    monster_strike(tick, hero, monster, at);
}

// The hero's box as far as it strikes.
static inline Body striking_body(const Hero *hero) {
    Body body = *hero_body(hero);
    const int chain_units = hero->chain > 1 ? hero->stats[STAT_CHAIN_REACH_UNITS] : 0;
    const Point reach =
        direction_offset(body.facing, hero->stats[STAT_EXTRA_REACH_UNITS] + chain_units);
    body.half = point_add(body.half, (Point){abs(reach.x), abs(reach.y)});
    return body;
}

// A hero who came down a moment too soon, just short of a monster, is judged as if from above it.
// That holds until they jump again, and only within their own height of its top.
static Body with_stomp_forgiven(const Hero *hero, Body body, const Body *part) {
    const bool is_rising = body.at.y < body.was.y;
    const bool is_near_top = body.at.y - body.half.y <= part->at.y - part->half.y;
    if (hero->stomp_ticks > 0 && !is_rising && is_near_top) {
        body.was.y = int_min(body.was.y, part->was.y - part->half.y - body.half.y);
    }
    return body;
}

// Under lag the player is still aiming at the way that a monster faced before it turned.
static bool strikes_part(const World *world, const Hero *hero, const Monster *monster, Body part) {
    const Sides weak = contact_weak_sides(world, hero, monster);
    if (weak == 0) {
        return false;
    }
    const Body body = with_stomp_forgiven(hero, striking_body(hero), &part);
    part.facing = monster_gaze_going(monster, part.facing);
    if (collide(&body, &part, weak) == CONTACT_HERO_STRIKES) {
        return true;
    }
    part.facing = monster_gaze_going(monster, monster->faced);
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

// How far beyond a monster's box the hero may be, and yet meet it or its lance.
static int contact_margin_units(View view, const Body *reach) {
    if (view == VIEW_SIDE) {
        return PASS_OVER_UNITS;
    }
    const int half = int_max(reach->half.x, reach->half.y);
    return int_min(PASS_OVER_UNITS, TILE_UNITS + half + point_distance(reach->at, reach->was));
}

// A train reaches a tile further for each segment.
static inline bool is_within(const Hero *hero, const Monster *monster, int margin_units) {
    const int units = margin_units + (monster->hits - 1) * TILE_UNITS + monster->body.half.x;
    return point_is_within(hero_body(hero)->at, monster->body.at, units);
}

// A monster that is all in one box must touch the hero, swap tiles with them or pass under them.
static bool may_meet(View view, const Hero *hero, const Monster *monster) {
    const Body reach = striking_body(hero);
    const Body *body = &monster->body;
    return (monster->trail_length > 0 || monster_has(monster, TRAIT_LANCE) ||
            bodies_overlap(&reach, body) || point_is_within(reach.was, body->at, TILE_UNITS) ||
            (view == VIEW_SIDE && abs(body->at.x - reach.at.x) < HALF_TILE_UNITS)) &&
           is_within(hero, monster, contact_margin_units(view, &reach));
}

static void pass_over(Tick tick, Hero *hero, Monster *monster) {
    if (!monster->was_passed_over) {
        monster->was_passed_over = true;
        relics_call(HOOK_PASS_OVER, hook_call_on(tick, hero, monster));
    }
}

static bool is_jumping_over(const World *world, const Hero *hero, const Monster *monster) {
    const Point gap = point_subtract(monster->body.at, hero_body(hero)->at);
    return world->grid.view == VIEW_SIDE && !hero_body(hero)->on_ground &&
           abs(gap.x) < HALF_TILE_UNITS && gap.y > 0 &&
           tile_line(gap.y) <= foresee_lane(world, hero_tile(hero), DIRECTION_DOWN);
}

static bool meets(const Hero *hero, const Body *part, Sides sides) {
    return collide(hero_body(hero), part, sides) == CONTACT_HERO_STRIKES;
}

static TouchKind explain_flank(const Hero *hero, const Monster *monster) {
    const Sides both = SIDE_BACK | SIDE_FLANKS;
    if ((monster_type(monster)->weak_top_down & both) != both) {
        return TOUCH_FLANK;
    }
    if (monster_has_twist(monster, TWIST_ARMOURED)) {
        return TOUCH_ARMOUR;
    }
    return hero_has(hero, STAT_BACKSTAB_EXTRA_HITS) ? TOUCH_NOT_BEHIND : TOUCH_FLANK;
}

static TouchKind explain_side_met(const Hero *hero, const Monster *monster, const Body *part) {
    if (meets(hero, part, SIDE_FRONT)) {
        return TOUCH_FRONT;
    }
    if (!meets(hero, part, SIDE_BACK | SIDE_FLANKS)) {
        return TOUCH_CAUGHT;
    }
    if (monster_has(monster, TRAIT_TRAIN) && monster->hits > 1) {
        return TOUCH_BODY;
    }
    return meets(hero, part, SIDE_BACK) ? TOUCH_BACK : explain_flank(hero, monster);
}

// For a part that the hero has touched and not struck.
static TouchKind explain_touch(View view, const Hero *hero, const Monster *monster, Body part) {
    part.facing = monster_gaze_going(monster, part.facing);
    if (monster_has(monster, TRAIT_UNKILLABLE)) {
        return TOUCH_PLAIN;
    }
    if (burns(hero, monster)) {
        return TOUCH_BURNING;
    }
    if (monster_has(monster, TRAIT_GUARDED) && monster->mood != MOOD_STUNNED) {
        return TOUCH_UNSTUNNED;
    }
    // A run down the screen also counts as coming down on a top.
    const Sides spines = spiny_sides(hero, monster) & (view == VIEW_SIDE ? SIDE_TOP : SIDE_BACK);
    if (meets(hero, &part, spines)) {
        return monster->mood == MOOD_STINGING ? TOUCH_STING : TOUCH_SPINES;
    }
    if (view == VIEW_TOP) {
        return explain_side_met(hero, monster, &part);
    }
    // Landing on spines would have hurt as well.
    return spines != 0 && monster->mood != MOOD_STINGING ? TOUCH_SPINES : TOUCH_NOT_FROM_ABOVE;
}

// `part` is NULL for a lance.
static bool hurt_by_touch(Tick tick, Hero *hero, const Monster *monster, const Body *part) {
    const TouchKind kind =
        part != NULL ? explain_touch(tick.world->grid.view, hero, monster, *part) : TOUCH_LANCE;
    return hero_hurt_by_touch(tick, hero, monster->kind, kind);
}

static void touch(Tick tick, Hero *hero, Monster *monster, const Body *part) {
    if (monster->turn_ticks > 0 || mood_types[monster->mood].is_harmless) {
        return;
    }
    const bool was_aloft = hero->runner.aloft_ticks > 0;
    if (hero_dodges(tick, hero)) {
        if (!was_aloft && hero->runner.aloft_ticks > 0) {
            // Only a hop over a monster costs this, so that a proved route holds for every hero.
            hero->runner.hop_rest_ticks += hero->stats[STAT_DODGE_REST_SECONDS] * TICKS_PER_SECOND;
        }
        pass_over(tick, hero, monster);
    } else if (hero->invulnerable_ticks == 0 && hurt_by_touch(tick, hero, monster, part)) {
        monster_harm(tick, monster, (Blow){BLOW_SPENT, hero});
        if (monster_has(monster, TRAIT_HAUNTS)) {
            monster_set_mood(monster, MOOD_STIRRING, INVULNERABLE_TICKS + ANNOUNCE_TICKS);
        }
    }
}

__attribute__((noinline)) static void meet(Tick tick, Hero *hero, Monster *monster) {
    const World *world = tick.world;
    Body parts[TRAIN_MAX_LENGTH];
    const int count = monster_parts(monster, parts);
    const Body reach = striking_body(hero);
    const Body *touched = NULL;
    for (int i = count - 1; i >= 0; i--) {
        if (collide(&reach, &parts[i], 0) == CONTACT_APART) {
            continue;
        }
        const bool can_be_struck = i == count - 1 || world->grid.view == VIEW_SIDE;
        if (can_be_struck && strikes_part(world, hero, monster, parts[i])) {
            strike(tick, hero, monster, parts[i].at);
            strike_coiled(tick, hero, monster, count, parts[i].at);
            return;
        }
        if (collide(hero_body(hero), &parts[i], 0) == CONTACT_HERO_IS_HIT) {
            touched = &parts[i];
        }
    }
    Body lance;
    if (touched != NULL) {
        touch(tick, hero, monster, touched);
    } else if (monster_lance(monster, &world->grid, &lance) &&
               bodies_overlap(&lance, hero_body(hero))) {
        touch(tick, hero, monster, NULL);
    } else if (is_jumping_over(world, hero, monster)) {
        pass_over(tick, hero, monster);
    }
}

void contact_step(Tick tick, Hero *hero) {
    World *world = tick.world;
    for (int i = 0; i < world->monster_count; i++) {
        Monster *monster = &world->monsters[i];
        // The widest margin rules most out at once.
        if (is_within(hero, monster, PASS_OVER_UNITS) &&
            may_meet(world->grid.view, hero, monster) && monster_is_alive(monster) &&
            !monster_is_intangible(monster)) {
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
            bodies_overlap(&jolt, &monster->body) &&
            monster_harm(tick, monster, (Blow){BLOW_GEAR, hero})) {
            tick_report_hero(tick, hero, (Event){.kind = EVENT_BUMPED, .monster = monster->kind});
        }
    }
}
