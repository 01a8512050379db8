#include "underheel/game/surroundings/object_steps.h"

#include "game/combat/kills.h"
#include "game/hero/damage.h"
#include "game/monsters/spawning.h"
#include "game/monsters/stun.h"
#include "underheel/game/foresight.h"
#include "underheel/game/modes/echoes.h"
#include "underheel/game/surroundings/blast.h"
#include "underheel/game/surroundings/triggers.h"
#include "underheel/physics/side_view.h"

enum {
    SNARED_TICKS = 5 * TICKS_PER_SECOND,
    WAVE_STUN_TICKS = 30,
    WAVE_KILL_TILES = 2,
};

static Hero *owner_of(Tick tick, const Object *object) {
    return &tick.world->heroes[object->owner_index];
}

static Blow blow_of(Tick tick, const Object *object) {
    return (Blow){BLOW_GEAR, owner_of(tick, object)};
}

// The first living monster that the object touches, other than its source or the last that it met.
static Monster *monster_touched(World *world, const Object *object, Traits ignored) {
    for (int i = 0; i < world->monster_count; i++) {
        Monster *monster = &world->monsters[i];
        if (monster_is_alive(monster) && !monster_is_intangible(monster) &&
            monster->id != object->monster_id && !monster_has(monster, ignored | TRAIT_HAUNTS) &&
            monster_overlaps(monster, &object->body)) {
            return monster;
        }
    }
    return NULL;
}

// False if a wall stopped it.
static bool fly(const Grid *grid, Body *body) {
    const Sweep sweep =
        sweep_box(grid, body, direction_offset(body->facing, MISSILE_SPEED), BLOCKS_MISSILE);
    body->at = sweep.at;
    return !sweep.stopped_x && !sweep.stopped_y;
}

// It turns only on a tile's centre.
static void steer_round(const World *world, Body *body) {
    if (body_is_on_centre(body)) {
        body->facing = foresee_ricochet(world, body_tile(body), body->facing);
    }
}

// False if it fell out of the level.
static bool settle(const Grid *grid, Body *body) {
    if (grid->view == VIEW_SIDE) {
        side_view_settle(body, grid);
    }
    return !side_view_fell_out(grid, body);
}

// False if the monster turned it aside.
static bool pierce(Tick tick, const Object *missile, Monster *monster, Blow blow) {
    const bool shielded = monster_has(monster, TRAIT_SHIELDED) && monster->mood != MOOD_STUNNED;
    if ((!shielded || missile->is_upgraded) && monster_harm(tick, monster, blow)) {
        return true;
    }
    tick_report(tick,
                (Event){.kind = EVENT_DEFLECTED, .at = missile->body.at, .monster = monster->kind});
    return false;
}

// Spends one of a hero's missile's kills on whatever it touches. False if that stops it.
static bool strike_on(Tick tick, Object *missile) {
    Monster *monster = missile->strength > 0 ? monster_touched(tick.world, missile, 0) : NULL;
    return monster == NULL ||
           (pierce(tick, missile, monster, blow_of(tick, missile)) && --missile->strength > 0);
}

static bool step_missile(Tick tick, Object *missile) {
    World *world = tick.world;
    if (missile->is_upgraded) {
        steer_round(world, &missile->body);
    }
    const bool flies_on = fly(&world->grid, &missile->body);
    Monster *monster = monster_touched(world, missile, 0);
    if (monster != NULL) {
        if (!monster_is_elite(monster)) {
            pierce(tick, missile, monster, (Blow){.kind = BLOW_HAZARD});
        }
        return false;
    }
    for (int i = 0; i < world->hero_count; i++) {
        Hero *hero = &world->heroes[i];
        if (bodies_overlap(&missile->body, hero_body(hero)) && !hero_dodges(tick, hero)) {
            const HarmKind harm = missile->kind == OBJECT_DART ? HARM_DART : HARM_MISSILE;
            hero_hurt(tick, hero, (Cause){harm, missile->monster});
            return false;
        }
    }
    return flies_on && missile->ticks_left > 0;
}

static bool step_spark(Tick tick, Object *spark) {
    const bool flies_on = fly(&tick.world->grid, &spark->body);
    return strike_on(tick, spark) && flies_on && spark->ticks_left > 0;
}

static bool step_boomerang(Tick tick, Object *boomerang) {
    const int round_trip_ticks = object_types[OBJECT_BOOMERANG].ticks;
    const bool outbound = boomerang->ticks_left > round_trip_ticks / 2;
    const bool flies_on = fly(&tick.world->grid, &boomerang->body);
    const bool stopped = !strike_on(tick, boomerang) || !flies_on;
    if (outbound && (stopped || boomerang->ticks_left == round_trip_ticks / 2 + 1)) {
        // It comes back for as long as it went out.
        boomerang->body.facing = direction_opposite(boomerang->body.facing);
        boomerang->ticks_left = round_trip_ticks - boomerang->ticks_left;
        return true;
    }
    return !stopped && boomerang->ticks_left > 0;
}

static bool step_bomb(Tick tick, Object *bomb) {
    if (bomb->ticks_left > 0) {
        return settle(&tick.world->grid, &bomb->body);
    }
    blast_explode(tick, (Blast){.owner = owner_of(tick, bomb),
                                .centre_tile = body_tile(&bomb->body),
                                .reach_tiles = bomb->strength,
                                .spares_heroes = bomb->is_upgraded});
    return false;
}

static bool step_snare(Tick tick, Object *snare) {
    Monster *monster = monster_touched(tick.world, snare, TRAIT_FLIES | TRAIT_BOSS);
    if (monster != NULL && monster->mood != MOOD_STUNNED) {
        monster_stun(tick, monster, SNARED_TICKS);
        snare->monster_id = monster->id;
        snare->strength--;
    }
    return snare->strength > 0 && settle(&tick.world->grid, &snare->body) && snare->ticks_left > 0;
}

// False once it has stopped.
static bool roll(Tick tick, Object *object, bool turns) {
    const Grid *grid = &tick.world->grid;
    if (turns) {
        steer_round(tick.world, &object->body);
    }
    const bool rolls_on = fly(grid, &object->body);
    triggers_press_plate(tick, body_tile(&object->body), true);
    return strike_on(tick, object) && rolls_on && settle(grid, &object->body) &&
           object->ticks_left > 0 && !tile_is_pit(grid, body_tile(&object->body));
}

static bool step_barrel(Tick tick, Object *barrel) {
    return roll(tick, barrel, true);
}

static bool step_sliding_corpse(Tick tick, Object *corpse) {
    Hero *owner = owner_of(tick, corpse);
    if (roll(tick, corpse, hero_has(owner, STAT_CORPSES_TURN))) {
        return true;
    }
    const Point tile = body_tile(&corpse->body);
    if (hero_has(owner, STAT_CORPSES_EXPLODE) && grid_contains(&tick.world->grid, tile)) {
        blast_explode(tick, (Blast){.owner = owner,
                                    .centre_tile = tile,
                                    .reach_tiles = BLAST_REACH_TILES,
                                    .spares_heroes = true});
    }
    return false;
}

static bool step_rising_corpse(Tick tick, Object *corpse) {
    const World *world = tick.world;
    const Point tile = body_tile(&corpse->body);
    if (corpse->ticks_left > 0 || world_tiles_to_hero(world, tile) == 0 ||
        !spawning_fits(world, corpse->monster, tile)) {
        return settle(&world->grid, &corpse->body);
    }
    Monster *monster = spawning_summon(tick, (Spawn){.kind = corpse->monster, .tile = tile});
    if (monster != NULL) {
        monster->id = corpse->monster_id;
        monster->has_risen = true;
    }
    return false;
}

// It spreads a tile a tick. An upgraded one kills as far as it goes.
static bool step_wave(Tick tick, Object *wave) {
    World *world = tick.world;
    const int reach = wave->strength - wave->ticks_left;
    const bool kills = wave->is_upgraded || (reach <= WAVE_KILL_TILES &&
                                             hero_has(owner_of(tick, wave), STAT_WAVES_KILL));
    for (int i = 0; i < world->monster_count; i++) {
        Monster *monster = &world->monsters[i];
        const int tiles = point_distance(body_tile(&monster->body), body_tile(&wave->body));
        if (tiles > reach || (kills && monster_harm(tick, monster, blow_of(tick, wave)))) {
            continue;
        }
        if (monster->mood != MOOD_STUNNED) {
            monster_try_stun(tick, monster, WAVE_STUN_TICKS);
        }
    }
    return wave->ticks_left > 0;
}

static bool step_rock(Tick tick, Object *rock) {
    World *world = tick.world;
    if (rock->ticks_left > 0) {
        return true;
    }
    tick_report_at(tick, EVENT_TILE_BROKE, body_tile(&rock->body));
    Monster *monster = monster_touched(world, rock, 0);
    if (monster != NULL) {
        monster_harm(tick, monster, blow_of(tick, rock));
    }
    for (int i = 0; i < world->hero_count; i++) {
        if (point_equals(hero_tile(&world->heroes[i]), body_tile(&rock->body))) {
            hero_hurt(tick, &world->heroes[i], (Cause){.harm = HARM_ROCK});
        }
    }
    return false;
}

// Each is false once the object is gone.
static bool (*const steps[OBJECT_KIND_COUNT])(Tick tick, Object *object) = {
    [OBJECT_ARROW] = step_missile,
    [OBJECT_DART] = step_missile,
    [OBJECT_BOOMERANG] = step_boomerang,
    [OBJECT_BOMB] = step_bomb,
    [OBJECT_SNARE] = step_snare,
    [OBJECT_SLIDING_CORPSE] = step_sliding_corpse,
    [OBJECT_RISING_CORPSE] = step_rising_corpse,
    [OBJECT_SPARK] = step_spark,
    [OBJECT_BARREL] = step_barrel,
    [OBJECT_WAVE] = step_wave,
    [OBJECT_ROCK] = step_rock,
    [OBJECT_ECHO] = echoes_step,
};

void objects_step(Tick tick) {
    World *world = tick.world;
    int kept = 0;
    // A step may add objects. They join the end of the list, and take their turn too.
    for (int i = 0; i < world->object_count; i++) {
        Object object = world->objects[i];
        object.body.was = object.body.at;
        object.ticks_left = int_max(object.ticks_left - 1, 0);
        if (steps[object.kind](tick, &object)) {
            world->objects[kept++] = object;
        }
    }
    world->object_count = kept;
}
