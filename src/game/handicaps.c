#include "game/handicaps.h"

void handicaps_step(Tick tick) {
    Grid *grid = &tick.world->grid;
    const int lasting_ticks = world_handicap(tick.world, HANDICAP_WITHERING) * TICKS_PER_SECOND;
    if (tick.world->floor.tick != lasting_ticks) {
        return;
    }
    for (Point tile = {0, 0}; tile.y < grid->height; tile.y++) {
        for (tile.x = 0; tile.x < grid->width; tile.x++) {
            if (grid_cell(grid, tile).loot == LOOT_HEART) {
                grid_put_loot(grid, tile, LOOT_NONE);
                tick_report_at(tick, EVENT_WITHERED, tile);
            }
        }
    }
}

// Never in a lair, where there is a trophy to choose and no danger left.
bool handicaps_drop_rock(const World *world) {
    enum { TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND };
    const int rocks = world_handicap(world, HANDICAP_ROCKS);
    return rocks > 0 && world->floor.key == KEY_HELD &&
           world->floor.tick % (TICKS_PER_MINUTE / rocks) == 0 &&
           world_floor_plan(world).role != ROLE_LAIR;
}

void handicaps_count_wound(Tick tick, Hero *hero) {
    const int wounds_a_scar = world_handicap(tick.world, HANDICAP_SCARS);
    if (wounds_a_scar == 0 || ++hero->wounds < wounds_a_scar) {
        return;
    }
    hero->wounds = 0;
    if (hero->hearts > 0 && hero_give_up_container(hero)) {
        tick_report_hero(tick, hero, (Event){.kind = EVENT_SCARRED});
    }
}
