#include "underheel/game/surroundings/object_steps.h"

#include "game/combat/kills.h"
#include "game/hero/damage.h"
#include "game/monsters/moods.h"
#include "game/monsters/spawning.h"
#include "underheel/game/surroundings/blast.h"
#include "underheel/game/surroundings/triggers.h"
#include "underheel/physics/side_view.h"

enum { SNARED_TICKS = 5 * TICKS_PER_SECOND };

static Blow blow_of(Tick tick, const Object *object) {
    return (Blow){BLOW_GEAR, &tick.world->heroes[object->owner_index]};
}

// The first living monster that the object touches, other than its source.
static Monster *monster_touched(World *world, const Object *object, Traits ignored) {
    for (int i = 0; i < world->monster_count; i++) {
        Monster *monster = &world->monsters[i];
        if (!monster_is_alive(monster) || monster_is_intangible(monster) ||
            monster->id == object->monster_id || monster_has(monster, ignored)) {
            continue;
        }
        if (monster_overlaps(monster, &object->body)) {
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
    if (!shielded && monster_harm(tick, monster, blow)) {
        return true;
    }
    tick_report(tick,
                (Event){.kind = EVENT_DEFLECTED, .at = missile->body.at, .monster = monster->kind});
    return false;
}

static bool step_missile(Tick tick, Object *missile) {
    World *world = tick.world;
    const bool flies_on = fly(&world->grid, &missile->body);
    Monster *monster = monster_touched(world, missile, 0);
    if (monster != NULL) {
        pierce(tick, missile, monster, (Blow){.kind = BLOW_HAZARD});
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

static bool step_boomerang(Tick tick, Object *boomerang) {
    const int round_trip_ticks = object_types[OBJECT_BOOMERANG].ticks;
    const bool outbound = boomerang->ticks_left > round_trip_ticks / 2;
    const bool flies_on = fly(&tick.world->grid, &boomerang->body);
    Monster *monster = monster_touched(tick.world, boomerang, 0);
    const bool stopped =
        (monster != NULL && !pierce(tick, boomerang, monster, blow_of(tick, boomerang))) ||
        !flies_on;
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
    blast_explode(tick, blow_of(tick, bomb).hero, body_tile(&bomb->body));
    return false;
}

static bool step_snare(Tick tick, Object *snare) {
    Monster *monster = monster_touched(tick.world, snare, TRAIT_FLIES | TRAIT_BOSS);
    if (monster != NULL) {
        moods_stun(tick, monster, SNARED_TICKS);
        return false;
    }
    return settle(&tick.world->grid, &snare->body) && snare->ticks_left > 0;
}

static bool step_sliding_corpse(Tick tick, Object *corpse) {
    const Grid *grid = &tick.world->grid;
    const bool slides_on = fly(grid, &corpse->body);
    Monster *monster = monster_touched(tick.world, corpse, 0);
    if (monster != NULL) {
        monster_harm(tick, monster, blow_of(tick, corpse));
    }
    triggers_press_plate(tick, body_tile(&corpse->body), true);
    return slides_on && settle(grid, &corpse->body) && corpse->ticks_left > 0 &&
           !tile_is_pit(grid, body_tile(&corpse->body));
}

static bool step_rising_corpse(Tick tick, Object *corpse) {
    const World *world = tick.world;
    const Point tile = body_tile(&corpse->body);
    if (corpse->ticks_left > 0 || world_tiles_to_hero(world, tile) == 0 ||
        !spawning_fits(world, corpse->monster, tile)) {
        return settle(&world->grid, &corpse->body);
    }
    Monster *monster = spawning_summon(tick, corpse->monster, tile);
    if (monster != NULL) {
        monster->id = corpse->monster_id;
        monster->has_risen = true;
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
