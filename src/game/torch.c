#include "underheel/game/torch.h"

#include "game/hero/relics.h"
#include "game/monsters/reapers.h"

enum {
    REAPER_INTERVAL_TICKS = 4 * TICKS_PER_SECOND,
    MAX_REAPERS = 4,
    WADING_TORCH_TICKS = 5, // Eaten in each tick.
};

// They go for each hero in turn.
static void send_reaper(Tick tick) {
    World *world = tick.world;
    int reapers = 0;
    for (int i = 0; i < world->monster_count; i++) {
        reapers += monster_has(&world->monsters[i], TRAIT_HAUNTS) ? 1 : 0;
    }
    if (reapers < MAX_REAPERS && !world->run.options.no_monsters) {
        const Point turn_tile = hero_tile(&world->heroes[reapers % world->hero_count]);
        reapers_summon(tick, hero_tile(world_nearest_hero(world, turn_tile)));
    }
}

static void burn(Tick tick) {
    World *world = tick.world;
    for (int i = 0; grid_may_have_tile(&world->grid, TILE_WATER) && i < world->hero_count; i++) {
        const Hero *hero = &world->heroes[i];
        if (hero_body(hero)->on_ground && grid_tile(&world->grid, hero_tile(hero)) == TILE_WATER &&
            hero_is_in_play(hero)) {
            world_drain_torch(world, WADING_TORCH_TICKS);
        }
    }
    Floor *floor = &world->floor;
    if (--floor->torch_ticks <= TORCH_WARNING_TICKS && !floor->was_torch_low) {
        for (int i = 0; i < world->hero_count; i++) {
            relics_call(HOOK_TORCH_LOW, hook_call(tick, &world->heroes[i]));
        }
    }
    const bool is_low = floor->torch_ticks <= TORCH_WARNING_TICKS;
    if (is_low && !floor->was_torch_low) {
        tick_report(tick, (Event){.kind = EVENT_TORCH_LOW});
    }
    floor->was_torch_low = is_low;
    if (floor->torch_ticks == 0) {
        tick_report(tick, (Event){.kind = EVENT_TORCH_OUT});
    }
}

void torch_step(Tick tick) {
    Floor *floor = &tick.world->floor;
    floor->flare_ticks = int_max(floor->flare_ticks - 1, 0);
    if (floor->info.torch_seconds == 0) {
        return;
    }
    if (floor->torch_ticks > 0) {
        burn(tick);
    } else if (floor->reaper_ticks > 0) {
        floor->reaper_ticks--;
    } else {
        floor->reaper_ticks = REAPER_INTERVAL_TICKS;
        send_reaper(tick);
    }
}
