#include "underheel/content/zones.h"

const ZoneType zone_types[ZONE_KIND_COUNT] = {
    [ZONE_CELLARS] = {.name = "cellars",
                      .title = "Cellars",
                      .motto = "Something has been at the barrels.",
                      .boss = MONSTER_RAT_KING,
                      .boss_view = VIEW_TOP},
    [ZONE_CRYPT] = {.name = "crypt",
                    .title = "Crypt",
                    .motto = "The guard was never told to stand down.",
                    .boss = MONSTER_RAM,
                    .boss_view = VIEW_SIDE},
    [ZONE_GROTTO] = {.name = "grotto",
                     .title = "Grotto",
                     .motto = "The floor is soft, and some of it is moving.",
                     .boss = MONSTER_GAOLER,
                     .boss_view = VIEW_TOP},
    [ZONE_FOUNDRY] = {.name = "foundry",
                      .title = "Foundry",
                      .motto = "Down here, something is listening.",
                      .boss = MONSTER_ONE_WHO_TURNS,
                      .boss_view = VIEW_TOP},
};

ZoneKind floor_zone(FloorId floor) {
    return (ZoneKind)((floor.depth - 1) / FLOORS_PER_ZONE);
}

FloorRole floor_role(FloorId floor) {
    return (FloorRole)((floor.depth - 1) % FLOORS_PER_ZONE);
}

View floor_view(FloorId floor) {
    if (floor_role(floor) == ROLE_SHAFT || floor.stage > 0) {
        return VIEW_SIDE;
    }
    return floor_role(floor) == ROLE_LAIR ? zone_types[floor_zone(floor)].boss_view : VIEW_TOP;
}

bool floor_advance(FloorId *floor) {
    if (floor->stage > 0) {
        return false;
    }
    *floor = floor->depth < FLOOR_COUNT ? (FloorId){.depth = floor->depth + 1}
                                        : (FloorId){.depth = FLOOR_COUNT, .stage = 1};
    return true;
}
