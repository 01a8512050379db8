#include "underheel/game/surroundings/triggers.h"

#include "game/surroundings/objects.h"
#include "game/surroundings/tile_timers.h"

enum {
    PLATE_RESET_TICKS = 2 * TICKS_PER_SECOND,
    PLATE_WARNING_TICKS = 15,
};

// Levers or plates on one tile work together, so that one can raise a gate of several tiles.
static void open_gates_from(Tick tick, ThingKind kind, Point tile) {
    Things *things = &tick.world->things;
    for (int i = 0; i < things->count; i++) {
        Thing *trigger = &things->all[i];
        if (trigger->kind == kind && !trigger->spent && point_equals(trigger->tile, tile)) {
            trigger->spent = true;
            grid_put_tile(&tick.world->grid, trigger->target, TILE_GATE_OPEN);
            tick_report_at(tick, EVENT_GATE_OPENED, trigger->target);
        }
    }
}

void triggers_pull_lever(Tick tick, Point tile) {
    open_gates_from(tick, THING_LEVER, tile);
}

static bool is_trap_plate(const Thing *thing) {
    return thing_types[thing->kind].tile == TILE_TRAP_PLATE;
}

void triggers_press_plate(Tick tick, Point tile, bool heavy) {
    World *world = tick.world;
    const TileKind kind = grid_tile(&world->grid, tile);
    if (kind == TILE_PLATE) {
        open_gates_from(tick, THING_PLATE, tile);
    }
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

bool triggers_plate_is_armed(const Thing *plate) {
    return is_trap_plate(plate) && plate->busy_ticks > PLATE_RESET_TICKS;
}

void triggers_spring_trap(Tick tick, const Thing *plate) {
    if (plate->kind == THING_GATE_PLATE) {
        tile_timers_drop_portcullis(tick, plate->target);
        return;
    }
    objects_add(tick.world,
                (NewObject){.kind = OBJECT_DART,
                            .at = tile_centre(plate->target),
                            .facing = direction_of(point_subtract(plate->tile, plate->target))});
}
