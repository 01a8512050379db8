#include "game/monsters/moods.h"

#include "game/hero/damage.h"
#include "game/monsters/stun.h"
#include "game/surroundings/objects.h"
#include "underheel/base/array.h"
#include "underheel/game/foresight.h"

enum {
    NOTICE_TILES = 8, // No lane is watched further, but by a boss in side view.
    BOSS_NOTICE_TILES = 14,
    BOSS_NOTICE_ROWS = 3,
    // Far enough that it is up before a hero who runs straight on gets there.
    WAKE_NOTICE_TILES = 5,
    MIMIC_NEAR_TILES = 2,
    STING_NOTICE_TILES = 4,
    OVERRUN_TILES = 4, // As far as a hero can get past an elite while it bolts.
    SHORT_REST_TICKS = 15,
    BEAM_TORCH_TICKS = 8, // Eaten in each tick.
};

// How far the hero is in front of the monster, as `x`, and to either side, as `y`.
static Point gap_to(const Monster *monster, Direction way, const Hero *hero) {
    const Point gap = point_subtract(hero_tile(hero), body_foot_tile(&monster->body));
    return (Point){point_along(gap, way), abs(point_along(gap, direction_clockwise(way)))};
}

static bool is_in_lane(const World *world, const Monster *monster, Direction way, int tiles,
                       const Hero *hero) {
    const Point gap = gap_to(monster, way, hero);
    return gap.y == 0 && gap.x > 0 && gap.x <= tiles && hero_is_in_play(hero) &&
           gap.x <= foresee_lane(world, body_foot_tile(&monster->body), way);
}

// False only if no hero is in its row or its column and near enough to be noticed down a lane. It
// works out no tile, so that it can be asked on every tick.
static inline bool is_lined_up(const World *world, const Monster *monster) {
    const Point foot = {monster->body.at.x, body_feet(&monster->body) - 1};
    for (const Hero *hero = world->heroes; hero < world->heroes + world->hero_count; hero++) {
        const Point gap = point_subtract(hero_body(hero)->at, foot);
        if ((abs(gap.x) < TILE_UNITS || abs(gap.y) < TILE_UNITS) &&
            point_is_within(hero_body(hero)->at, foot, (NOTICE_TILES + 1) * TILE_UNITS)) {
            return true;
        }
    }
    return false;
}

static bool sees_hero(const World *world, const Monster *monster, Direction way, int tiles) {
    for (int i = 0; i < world->hero_count; i++) {
        if (is_in_lane(world, monster, way, tiles, &world->heroes[i])) {
            return true;
        }
    }
    return false;
}

// In side view a boss hears a hero through doors, and in mid-jump.
static bool notices_hero(const World *world, const Monster *monster, Direction way) {
    if (world->grid.view == VIEW_TOP || !monster_has(monster, TRAIT_BOSS)) {
        return sees_hero(world, monster, way, NOTICE_TILES);
    }
    for (int i = 0; i < world->hero_count; i++) {
        const Point gap = gap_to(monster, way, &world->heroes[i]);
        if (gap.x > 0 && gap.x <= BOSS_NOTICE_TILES && gap.y <= BOSS_NOTICE_ROWS &&
            hero_is_in_play(&world->heroes[i])) {
            return true;
        }
    }
    return false;
}

static bool always(const World *world, const Monster *monster) {
    (void)world;
    (void)monster;
    return true;
}

static bool hero_is_ahead(const World *world, const Monster *monster) {
    return monster->body.on_ground && notices_hero(world, monster, monster_gaze(monster));
}

static bool hero_is_behind(const World *world, const Monster *monster) {
    return notices_hero(world, monster, direction_opposite(monster_gaze(monster)));
}

static bool hero_is_in_beam(const World *world, const Monster *monster) {
    return is_lined_up(world, monster) &&
           sees_hero(world, monster, monster_gaze(monster), BEAM_TILES);
}

static bool hero_is_at_tail(const World *world, const Monster *monster) {
    if (world->grid.view == VIEW_SIDE) {
        return world_tiles_to_hero(world, body_tile(&monster->body)) <=
               STING_NOTICE_TILES + monster_type(monster)->extra_tiles.x / 2;
    }
    return sees_hero(world, monster, direction_opposite(monster_gaze(monster)), STING_NOTICE_TILES);
}

static bool can_swivel(const World *world, const Monster *monster) {
    (void)monster;
    return world->grid.view == VIEW_TOP;
}

static const struct {
    Traits trait;
    Mood announced_by;
    bool (*is_due)(const World *world, const Monster *monster);
} attacks[] = {
    {.trait = TRAIT_SHOOTS, .announced_by = MOOD_AIMING, .is_due = hero_is_ahead},
    {.trait = TRAIT_CHARGES, .announced_by = MOOD_PAWING, .is_due = hero_is_ahead},
    {.trait = TRAIT_FLARES, .announced_by = MOOD_KINDLING, .is_due = always},
    {.trait = TRAIT_LOOKS_BACK, .announced_by = MOOD_GLARING, .is_due = hero_is_behind},
    {.trait = TRAIT_BEAMS, .announced_by = MOOD_FOCUSING, .is_due = hero_is_in_beam},
    {.trait = TRAIT_SWIVELS, .announced_by = MOOD_SWIVELLING, .is_due = can_swivel},
    {.trait = TRAIT_STINGS, .announced_by = MOOD_BRISTLING, .is_due = hero_is_at_tail},
    {.trait = TRAIT_BURROWS, .announced_by = MOOD_DIGGING, .is_due = always},
};

// False only if no attack is due. It spares most ticks the table.
static bool may_attack(const World *world, const Monster *monster) {
    const Traits down_lanes = TRAIT_SHOOTS | TRAIT_CHARGES | TRAIT_LOOKS_BACK | TRAIT_BEAMS |
                              (world->grid.view == VIEW_TOP ? TRAIT_STINGS : 0);
    return monster_has(monster, (TRAITS_WITH_MOODS & ~down_lanes) | TRAIT_BOSS) ||
           is_lined_up(world, monster);
}

static void consider_attack(Tick tick, Monster *monster) {
    monster->attack_ticks = int_max(monster->attack_ticks - 1, 0);
    if (monster->attack_ticks > 0 || !may_attack(tick.world, monster)) {
        return;
    }
    for (int i = 0; i < COUNT_OF(attacks); i++) {
        const int index = (int)((unsigned)(monster->attack_count + i) % COUNT_OF(attacks));
        if (!monster_has(monster, attacks[index].trait) ||
            !attacks[index].is_due(tick.world, monster)) {
            continue;
        }
        monster->attack_count = (index + 1) % COUNT_OF(attacks);
        monster_enter_mood(monster, attacks[index].announced_by);
        if (monster->mood == MOOD_GLARING) {
            monster->body.facing = direction_opposite(monster->body.facing);
        }
        if (monster->mood != MOOD_SWIVELLING) {
            tick_report_monster(tick, EVENT_WARNING, monster);
        }
        return;
    }
}

static void shoot(World *world, const Monster *monster) {
    const Body *body = &monster->body;
    const bool ricochets = monster_has(monster, TRAIT_RICOCHETS);
    // A ricochet turns only on centres, so it must start from one.
    const Point muzzle = ricochets ? tile_centre(body_foot_tile(body))
                                   : (Point){body->at.x, body_feet(body) - BODY_HALF_UNITS};
    objects_add(world, (NewObject){.kind = OBJECT_ARROW,
                                   .at = muzzle,
                                   .facing = monster_gaze(monster),
                                   .source = monster,
                                   .is_upgraded = ricochets});
}

static void burn_beam(Tick tick, const Monster *monster) {
    World *world = tick.world;
    tick_report_monster(tick, EVENT_BEAM, monster);
    for (int i = 0; i < world->hero_count; i++) {
        Hero *hero = &world->heroes[i];
        if (is_in_lane(world, monster, monster_gaze(monster), BEAM_TILES, hero) &&
            !hero_has(hero, STAT_FIRE_PROOF)) {
            hero_hurt(tick, hero, (Cause){HARM_BEAM, monster->kind});
        }
    }
}

static bool overlaps_hero(const World *world, const Monster *monster) {
    for (int i = 0; i < world->hero_count; i++) {
        if (monster_overlaps(monster, hero_body(&world->heroes[i])) &&
            hero_is_in_play(&world->heroes[i])) {
            return true;
        }
    }
    return false;
}

// A hero outruns a bolting elite, so one who keeps going after the strike comes out in front of it.
static bool is_overrun(const World *world, const Monster *monster) {
    return monster->mood == MOOD_FLEEING && monster_is_elite(monster) &&
           world->grid.view == VIEW_TOP &&
           sees_hero(world, monster, monster->body.facing, OVERRUN_TILES);
}

// What was harmless does not turn harmful while a hero is inside it, or has just run through it. A
// reaper does, or a hero could shelter in one for ever.
static bool waits_for_hero(const World *world, const Monster *monster) {
    return mood_types[monster->mood].is_harmless && !monster_has(monster, TRAIT_HAUNTS) &&
           (overlaps_hero(world, monster) || is_overrun(world, monster));
}

// One that has fled needs no rest, or a quick hero would never meet its attack.
static int rest_ticks_after(const Monster *monster, Mood mood) {
    if (mood == MOOD_FLEEING || !monster_has(monster, TRAITS_WITH_MOODS)) {
        return 0;
    }
    // A flame, a sting or a glare must leave time to get in and strike.
    return monster_has(monster, TRAIT_FLARES | TRAIT_STINGS | TRAIT_BURROWS | TRAIT_LOOKS_BACK)
               ? ATTACK_REST_TICKS
               : SHORT_REST_TICKS;
}

static void move_on(const World *world, Monster *monster, Mood mood) {
    if (mood == MOOD_ROAMING) {
        const int percent = 100 - world_handicap(world, HANDICAP_QUICK_ATTACKS);
        monster->attack_ticks = rest_ticks_after(monster, monster->mood) * percent / 100;
    }
    monster_enter_mood(monster, mood);
}

static void end_mood(Tick tick, Monster *monster) {
    switch (monster->mood) {
    case MOOD_AIMING:
        shoot(tick.world, monster);
        break;
    case MOOD_GLARING:
        shoot(tick.world, monster);
        monster->body.facing = direction_opposite(monster->body.facing);
        break;
    case MOOD_FOCUSING:
        burn_beam(tick, monster);
        break;
    case MOOD_SWIVELLING:
        monster->swivels = (monster->swivels + 1) % DIRECTION_COUNT;
        break;
    default:
        if (waits_for_hero(tick.world, monster)) {
            return;
        }
    }
    move_on(tick.world, monster, mood_types[monster->mood].next);
}

static bool is_watching(const Monster *monster) {
    return monster->mood == MOOD_ASLEEP || monster->mood == MOOD_DISGUISED;
}

// A sleeper watches one way, and a mimic all four.
static bool is_disturbed(const World *world, const Monster *monster) {
    const bool may_see = is_lined_up(world, monster);
    if (monster->mood == MOOD_ASLEEP) {
        return may_see && sees_hero(world, monster, monster_gaze(monster), WAKE_NOTICE_TILES);
    }
    for (Direction way = 0; may_see && way < DIRECTION_COUNT; way++) {
        if (sees_hero(world, monster, way, WAKE_NOTICE_TILES)) {
            return true;
        }
    }
    return world_tiles_to_hero(world, body_tile(&monster->body)) <= MIMIC_NEAR_TILES;
}

bool moods_count_down_if_quiet(const World *world, Monster *monster) {
    const bool is_roaming = monster->mood == MOOD_ROAMING;
    if (is_roaming && monster->attack_ticks == 0) {
        return !may_attack(world, monster);
    }
    int *ticks = is_roaming ? &monster->attack_ticks : &monster->mood_ticks;
    if (*ticks <= 1 || monster_has(monster, TRAIT_BEAMS) || is_watching(monster)) {
        return false;
    }
    --*ticks;
    return true;
}

void moods_step(Tick tick, Monster *monster) {
    if (monster_has(monster, TRAIT_BEAMS) && !mood_types[monster->mood].is_harmless &&
        hero_is_in_beam(tick.world, monster)) {
        world_drain_torch(tick.world, BEAM_TORCH_TICKS);
    }
    if (monster->mood == MOOD_ROAMING) {
        consider_attack(tick, monster);
    } else if (is_watching(monster)) {
        if (is_disturbed(tick.world, monster)) {
            monster_wake(tick, monster);
        }
    } else {
        monster->mood_ticks = int_max(monster->mood_ticks - 1, 0);
        if (monster->mood_ticks == 0) {
            end_mood(tick, monster);
        }
    }
}
