#include "game/coop/coop_floor.h"

#include "game/coop/twin_vaults.h"
#include "underheel/game/coop/coop.h"

int coop_floor_companions(const World *world) {
    const int present = world->hero_count - coop_count(world, PRESENCE_AWAY);
    return world->run.single_level ? 0 : int_max(present - 1, 0);
}

// In a level too crowded for that, the last offers stay one for all.
static void copy_offers(World *world) {
    Things *things = &world->things;
    const int count = things->count;
    for (int i = 0; i < count && things->count + world->hero_count - 1 <= THINGS_MAX; i++) {
        if (!thing_types[things->all[i].kind].has_gear) {
            continue;
        }
        things->all[i].hero_number = 1;
        for (int number = 2; number <= world->hero_count; number++) {
            things->all[things->count] = things->all[i];
            things->all[things->count++].hero_number = number;
        }
    }
}

static void thin_hearts(World *world, int percent) {
    Grid *grid = &world->grid;
    for (Point tile = {0, 0}; tile.y < grid->height; tile.y++) {
        for (tile.x = 0; tile.x < grid->width; tile.x++) {
            if (grid_cell(grid, tile).loot == LOOT_HEART &&
                random_percent(&world->floor.arrivals, percent)) {
                grid_put_loot(grid, tile, LOOT_COIN);
            }
        }
    }
}

void coop_floor_furnish(World *world) {
    if (world->floor.companions > 0 && floor_is_usual(world->floor.id)) {
        thin_hearts(world, world_party_scale(world)->heart_cut_percent);
        const FloorPlan plan = world_floor_plan(world);
        if (plan.role != ROLE_LAIR && plan.feature == FEATURE_VAULT) {
            twin_vaults_add(world);
        }
    }
    copy_offers(world);
}

Spawn coop_floor_spawn(const World *world, Spawn spawn, int index) {
    const int percent = world_party_scale(world)->swift_percent;
    if (percent == 0 || spawn_has(&spawn, TRAIT_BOSS | TRAIT_HAUNTS)) {
        return spawn;
    }
    Random random = random_stream(world->run.options.seed, STREAM_PARTY, world->floor.id.depth,
                                  spawn.procession > 0 ? -spawn.procession : index);
    spawn.twists |= random_percent(&random, percent) ? 1U << TWIST_SWIFT : 0;
    return spawn;
}
