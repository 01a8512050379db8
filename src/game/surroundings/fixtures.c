#include "underheel/game/surroundings/fixtures.h"

#include <limits.h>

#include "underheel/game/hero/hero.h"
#include "underheel/game/hero/loot.h"
#include "underheel/game/monsters/arrivals.h"
#include "underheel/game/surroundings/objects.h"
#include "underheel/game/surroundings/terrain.h"

enum {
    PLATE_RESET_TICKS = 2 * TICKS_PER_SECOND,
    PLATE_WARNING_TICKS = 15,
    TEMPTED_TICKS = 3 * TICKS_PER_SECOND,
    // A second press sooner than this is a slip of the finger, not a theft.
    SECOND_THOUGHT_TICKS = 8,
};

static void report_gear(Tick tick, EventKind kind, const Thing *thing) {
    tick_report(tick, (Event){.kind = kind,
                              .at = tile_centre(thing->tile),
                              .gear = thing->gear,
                              .amount = thing->price});
}

// An item that the hero puts down stays as a prize, so that a swap can be undone.
static void hand_over(Tick tick, Thing *thing) {
    thing->gear = loot_take_gear(tick, thing->gear);
    thing->spent = thing->gear == GEAR_NONE;
    thing->kind = thing->spent ? thing->kind : THING_PRIZE;
    thing->price = 0;
}

static void rob_shop(Tick tick) {
    World *world = tick.world;
    world->run.robbed_shop = true;
    tick_report_at(tick, EVENT_ROBBED, hero_tile(world));
    for (int i = 0; i < world->things.count; i++) {
        Thing *thing = &world->things.all[i];
        if (thing->kind == THING_WARE) {
            thing->kind = THING_PRIZE;
            thing->price = 0;
        } else if (thing->kind == THING_KEEPER && !thing->spent) {
            thing->spent = true;
            if (!world->run.options.no_monsters) {
                arrivals_summon_near(tick, MONSTER_KEEPER, thing->tile);
            }
        }
    }
}

static void buy(Tick tick, Thing *ware) {
    Run *run = &tick.world->run;
    if (run->coins >= ware->price) {
        run->coins -= ware->price;
        report_gear(tick, EVENT_BOUGHT, ware);
        hand_over(tick, ware);
    } else if (ware->busy_ticks == 0) {
        ware->busy_ticks = TEMPTED_TICKS;
        report_gear(tick, EVENT_TOO_POOR, ware);
    } else if (ware->busy_ticks <= TEMPTED_TICKS - SECOND_THOUGHT_TICKS) {
        hand_over(tick, ware);
        rob_shop(tick);
    }
}

static void sacrifice(Tick tick, Thing *altar) {
    if (!hero_give_up_container(&tick.world->hero)) {
        report_gear(tick, EVENT_REFUSED, altar);
        return;
    }
    report_gear(tick, EVENT_SACRIFICED, altar);
    hand_over(tick, altar);
}

static void open_gate(Tick tick, Thing *trigger) {
    trigger->spent = true;
    grid_put_tile(&tick.world->grid, trigger->target, TILE_GATE_OPEN);
    tick_report_at(tick, EVENT_GATE_OPENED, trigger->target);
}

// Levers or plates on one tile work together, so that one can raise a gate of several tiles.
static void open_gates_from(Tick tick, ThingKind kind, Point tile) {
    Things *things = &tick.world->things;
    for (int i = 0; i < things->count; i++) {
        Thing *trigger = &things->all[i];
        if (trigger->kind == kind && !trigger->spent && point_equals(trigger->tile, tile)) {
            open_gate(tick, trigger);
        }
    }
}

int fixtures_reach_rank(const World *world, Point tile) {
    const Direction way = direction_of(point_subtract(tile, hero_tile(world)));
    return 2 * point_walking_distance(tile, hero_tile(world)) +
           (way == hero_body(world)->facing ? 0 : 1);
}

int fixtures_in_reach(const World *world) {
    int best = -1;
    int best_rank = INT_MAX;
    for (int i = 0; i < world->things.count; i++) {
        const Thing *thing = &world->things.all[i];
        if (!thing->spent && thing_is_in_reach(thing, hero_tile(world)) &&
            fixtures_reach_rank(world, thing->tile) < best_rank) {
            best = i;
            best_rank = fixtures_reach_rank(world, thing->tile);
        }
    }
    return best;
}

void fixtures_act(Tick tick, Thing *thing) {
    if (thing->kind == THING_LEVER) {
        open_gates_from(tick, THING_LEVER, thing->tile);
    } else if (!loot_is_wanted(tick.world, thing->gear)) {
        report_gear(tick, EVENT_REFUSED, thing);
    } else if (thing->kind == THING_WARE) {
        buy(tick, thing);
    } else if (thing->kind == THING_ALTAR) {
        sacrifice(tick, thing);
    } else {
        hand_over(tick, thing);
    }
}

static bool is_trap_plate(const Thing *thing) {
    return thing_types[thing->kind].tile == TILE_TRAP_PLATE;
}

void fixtures_press_plate(Tick tick, Point tile, bool heavy) {
    World *world = tick.world;
    const TileKind kind = grid_tile(&world->grid, tile);
    if (kind == TILE_CAGE_PLATE && heavy) {
        open_gates_from(tick, THING_CAGE_PLATE, tile);
    }
    for (int i = 0; kind == TILE_TRAP_PLATE && i < world->things.count; i++) {
        Thing *plate = &world->things.all[i];
        if (is_trap_plate(plate) && plate->busy_ticks == 0 && point_equals(plate->tile, tile)) {
            plate->busy_ticks = PLATE_RESET_TICKS + PLATE_WARNING_TICKS + 1;
            tick_report_at(tick, EVENT_TRAP_CLICKED, tile);
        }
    }
}

void fixtures_scorch(Tick tick, Point tile) {
    const Things *things = &tick.world->things;
    for (int i = 0; i < things->count; i++) {
        const Thing *thing = &things->all[i];
        if (thing->kind == THING_KEEPER && !thing->spent && point_equals(thing->tile, tile)) {
            rob_shop(tick);
        }
    }
}

bool fixtures_is_armed(const Thing *plate) {
    return is_trap_plate(plate) && plate->busy_ticks > PLATE_RESET_TICKS;
}

static void spring_trap(Tick tick, const Thing *plate) {
    if (plate->kind == THING_GATE_PLATE) {
        terrain_drop_portcullis(tick, plate->target);
        return;
    }
    const Direction way = direction_of(point_subtract(plate->tile, plate->target));
    objects_add(tick.world, OBJECT_DART, tile_centre(plate->target), way, NULL);
}

// What costs nothing and displaces nothing is picked up in passing.
static bool is_free_to_take(const World *world, const Thing *thing) {
    const GearType *type = &gear_types[thing->gear];
    return thing->kind == THING_PRIZE && !thing->spent &&
           point_equals(thing->tile, hero_tile(world)) && !type->cursed &&
           (type->slot != SLOT_ITEM || world->hero.item == GEAR_NONE) &&
           loot_is_wanted(world, thing->gear);
}

void fixtures_step(Tick tick) {
    Things *things = &tick.world->things;
    for (int i = 0; i < things->count; i++) {
        Thing *thing = &things->all[i];
        if (thing->busy_ticks > 0 && --thing->busy_ticks == PLATE_RESET_TICKS &&
            is_trap_plate(thing)) {
            spring_trap(tick, thing);
        }
        if (is_free_to_take(tick.world, thing)) {
            hand_over(tick, thing);
        }
    }
}
