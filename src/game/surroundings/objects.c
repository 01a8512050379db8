#include "underheel/game/surroundings/objects.h"

#include "underheel/game/combat.h"
#include "underheel/game/hero/hero.h"
#include "underheel/game/monsters/arrivals.h"
#include "underheel/game/monsters/moods.h"
#include "underheel/game/surroundings/blast.h"
#include "underheel/game/surroundings/fixtures.h"
#include "underheel/physics/side_view.h"

enum {
    MISSILE_HALF_UNITS = 60,
    FLIGHT_TICKS = 3 * TICKS_PER_SECOND,
    BOOMERANG_TICKS = 42, // Out and back.
    FUSE_TICKS = 40,
    SNARE_TICKS = 30 * TICKS_PER_SECOND,
    RISE_TICKS = 4 * TICKS_PER_SECOND,
};

const ObjectType object_types[OBJECT_KIND_COUNT] = {
    [OBJECT_ARROW] = {.name = "arrow", .hint = "Jump it or step aside. It kills monsters too."},
    [OBJECT_DART] = {.name = "dart", .hint = "Jump it or step aside. It kills monsters too."},
    [OBJECT_BOOMERANG] = {.name = "boomerang",
                          .hint = "It kills from any side, but shields turn it."},
    [OBJECT_BOMB] = {.name = "bomb", .hint = "Its blast is a cross, two tiles each way."},
    [OBJECT_SNARE] = {.name = "snare", .hint = "It holds the next monster that walks in."},
    [OBJECT_SLIDING_CORPSE] = {.name = "sliding corpse", .hint = "It kills what it meets."},
    [OBJECT_RISING_CORPSE] = {.name = "twitching corpse", .hint = "It will get up again."},
};

// The first living monster that the object touches, other than its source.
static Monster *monster_touched(World *world, const Object *object, Traits ignored) {
    for (int i = 0; i < world->monster_count; i++) {
        Monster *monster = &world->monsters[i];
        if (!monster_is_alive(monster) || monster_is_ghost(monster) ||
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
    if (!shielded && combat_harm(tick, monster, blow)) {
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
        pierce(tick, missile, monster, BLOW_HAZARD);
        return false;
    }
    if (bodies_overlap(&missile->body, hero_body(world)) && !hero_dodges(tick)) {
        const HarmKind harm = missile->kind == OBJECT_DART ? HARM_DART : HARM_MISSILE;
        hero_hurt(tick, (Cause){harm, missile->monster});
        return false;
    }
    return flies_on && missile->ticks_left > 0;
}

static bool step_boomerang(Tick tick, Object *boomerang) {
    const bool outbound = boomerang->ticks_left > BOOMERANG_TICKS / 2;
    const bool flies_on = fly(&tick.world->grid, &boomerang->body);
    Monster *monster = monster_touched(tick.world, boomerang, 0);
    const bool stopped =
        (monster != NULL && !pierce(tick, boomerang, monster, BLOW_GEAR)) || !flies_on;
    if (outbound && (stopped || boomerang->ticks_left == BOOMERANG_TICKS / 2 + 1)) {
        // It comes back for as long as it went out.
        boomerang->body.facing = direction_opposite(boomerang->body.facing);
        boomerang->ticks_left = BOOMERANG_TICKS - boomerang->ticks_left;
        return true;
    }
    return !stopped && boomerang->ticks_left > 0;
}

static bool step_bomb(Tick tick, Object *bomb) {
    if (bomb->ticks_left > 0) {
        return settle(&tick.world->grid, &bomb->body);
    }
    blast_explode(tick, body_tile(&bomb->body));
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
        combat_harm(tick, monster, BLOW_GEAR);
    }
    fixtures_press_plate(tick, body_tile(&corpse->body), true);
    return slides_on && settle(grid, &corpse->body) && corpse->ticks_left > 0 &&
           !grid_is(grid, body_tile(&corpse->body), TILE_IS_HOLE);
}

static bool step_rising_corpse(Tick tick, Object *corpse) {
    const World *world = tick.world;
    const Point tile = body_tile(&corpse->body);
    if (corpse->ticks_left > 0 || point_equals(tile, hero_tile(world)) ||
        !arrivals_fits(world, corpse->monster, tile)) {
        return settle(&world->grid, &corpse->body);
    }
    Monster *monster = arrivals_summon(tick, corpse->monster, tile);
    if (monster != NULL) {
        monster->id = corpse->monster_id;
        monster->has_risen = true;
    }
    return false;
}

typedef struct {
    int ticks;
    int half_units;
    bool (*step)(Tick tick, Object *object); // False once it is gone.
} Behaviour;

static const Behaviour behaviours[OBJECT_KIND_COUNT] = {
    [OBJECT_ARROW] = {.ticks = FLIGHT_TICKS,
                      .half_units = MISSILE_HALF_UNITS,
                      .step = step_missile},
    [OBJECT_DART] = {.ticks = FLIGHT_TICKS, .half_units = MISSILE_HALF_UNITS, .step = step_missile},
    [OBJECT_BOOMERANG] = {.ticks = BOOMERANG_TICKS,
                          .half_units = BODY_HALF_UNITS,
                          .step = step_boomerang},
    [OBJECT_BOMB] = {.ticks = FUSE_TICKS, .half_units = BODY_HALF_UNITS, .step = step_bomb},
    [OBJECT_SNARE] = {.ticks = SNARE_TICKS, .half_units = BODY_HALF_UNITS, .step = step_snare},
    [OBJECT_SLIDING_CORPSE] = {.ticks = FLIGHT_TICKS,
                               .half_units = BODY_HALF_UNITS,
                               .step = step_sliding_corpse},
    [OBJECT_RISING_CORPSE] = {.ticks = RISE_TICKS,
                              .half_units = BODY_HALF_UNITS,
                              .step = step_rising_corpse},
};

bool objects_add(World *world, ObjectKind kind, Point at, Direction facing, const Monster *source) {
    if (world->object_count == OBJECTS_MAX) {
        return false;
    }
    const int half = behaviours[kind].half_units;
    world->objects[world->object_count++] = (Object){
        .kind = kind,
        .body = {.at = at, .was = at, .half = {half, half}, .facing = facing},
        .ticks_left = behaviours[kind].ticks,
        .monster = source != NULL ? source->kind : MONSTER_RAT,
        .monster_id = source != NULL ? source->id : 0,
    };
    return true;
}

void objects_step(Tick tick) {
    World *world = tick.world;
    int kept = 0;
    // A step may add objects. They join the end of the list, and take their turn too.
    for (int i = 0; i < world->object_count; i++) {
        Object object = world->objects[i];
        object.body.was = object.body.at;
        object.ticks_left = int_max(object.ticks_left - 1, 0);
        if (behaviours[object.kind].step(tick, &object)) {
            world->objects[kept++] = object;
        }
    }
    world->object_count = kept;
}
