#include "underheel/level/things.h"

const ThingType thing_types[THING_KIND_COUNT] = {
    [THING_PRIZE] = {.name = "prize",
                     .has_gear = true,
                     .hint = "Yours to take. Act on an item to swap it for your own."},
    [THING_CHOICE] = {.name = "choice",
                      .hint = "Take one, and the others are gone.",
                      .has_gear = true},
    [THING_TROPHY] = {.name = "trophy",
                      .hint = "Once you have the key, take one. The others are then gone.",
                      .has_gear = true},
    [THING_WARE] = {.name = "ware", .has_gear = true, .hint = "For sale. Act on it to buy."},
    [THING_KEEPER] = {.name = "shopkeeper", .hint = "Peaceful, for as long as you pay."},
    [THING_ALTAR] = {.name = "altar",
                     .has_gear = true,
                     .hint = "Act on it to trade a heart container for its relic."},
    [THING_LEVER] = {.name = "lever",
                     .has_target = true,
                     .verb = "opens",
                     .target_tile = TILE_GATE_SHUT,
                     .hint = "Act on it to raise its gate."},
    [THING_CAGE_PLATE] = {.name = "cage plate",
                          .has_target = true,
                          .verb = "opens",
                          .tile = TILE_CAGE_PLATE,
                          .target_tile = TILE_GATE_SHUT,
                          .hint = "A monster's weight opens the cage. Shut a door to steer one."},
    [THING_DART_PLATE] = {.name = "dart plate",
                          .has_target = true,
                          .verb = "from",
                          .tile = TILE_TRAP_PLATE,
                          .hint = "It clicks, and then a dart flies down the lane."},
    [THING_GATE_PLATE] = {.name = "portcullis plate",
                          .has_target = true,
                          .verb = "drops",
                          .tile = TILE_TRAP_PLATE,
                          .target_tile = TILE_GATE_OPEN,
                          .hint = "It clicks, and then the portcullis drops for a while."},
    [THING_VAULT] = {.name = "vault",
                     .has_gear = true,
                     .hint = "It opens when two heroes stand on the twin plates."},
    [THING_TWIN_PLATE] = {.name = "twin plate",
                          .hint = "With a hero on each of two, the vault opens."},
    [THING_PLATFORM] = {.name = "moving platform",
                        .has_target = true,
                        .moves = true,
                        .verb = "to",
                        .hint = "It carries you across, and waits a second at each end."},
    [THING_LIFT] = {.name = "lift",
                    .has_target = true,
                    .moves = true,
                    .verb = "to",
                    .hint = "It carries you up and down, and waits a second at each end."},
    [THING_PLATE] = {.name = "plate",
                     .has_target = true,
                     .verb = "opens",
                     .tile = TILE_PLATE,
                     .target_tile = TILE_GATE_SHUT,
                     .hint = "Step on it to raise its gate."},
    [THING_SIGN] = {.name = "sign", .hint = "Come close to read it."},
};

static void lay_platform(const Thing *thing, Grid *grid) {
    Platforms *platforms = &grid->platforms;
    if (thing_types[thing->kind].moves && grid->view == VIEW_SIDE &&
        platforms->count < PLATFORMS_MAX) {
        platforms->all[platforms->count++] = thing_platform(thing);
    }
}

void things_lay_platforms(const Things *things, Grid *grid) {
    grid->platforms.count = 0;
    for (int i = 0; i < things->count; i++) {
        lay_platform(&things->all[i], grid);
    }
}

bool things_add(Things *things, Grid *grid, const Thing *thing) {
    if (things->count == THINGS_MAX) {
        return false;
    }
    things->all[things->count++] = *thing;
    const ThingType *type = &thing_types[thing->kind];
    if (type->tile != TILE_FLOOR) {
        grid_put_tile(grid, thing->tile, type->tile);
    }
    if (type->target_tile != TILE_FLOOR) {
        grid_put_tile(grid, thing->target, type->target_tile);
    }
    lay_platform(thing, grid);
    return true;
}
