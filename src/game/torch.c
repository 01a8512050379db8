#include "underheel/game/torch.h"

#include "game/monsters/spawning.h"

enum {
    REAPER_INTERVAL_TICKS = 10 * TICKS_PER_SECOND,
    MAX_REAPERS = 4,
};

// They go for each hero in turn.
static void send_reaper(Tick tick) {
    const World *world = tick.world;
    int reapers = 0;
    for (int i = 0; i < world->monster_count; i++) {
        reapers += monster_has(&world->monsters[i], TRAIT_UNKILLABLE) ? 1 : 0;
    }
    if (reapers < MAX_REAPERS && !world->run.options.no_monsters) {
        spawning_summon_hunter(tick, MONSTER_REAPER,
                               hero_tile(&world->heroes[reapers % world->hero_count]));
    }
}

void torch_step(Tick tick) {
    Floor *floor = &tick.world->floor;
    if (floor->info.torch_seconds == 0) {
        return;
    }
    if (floor->torch_ticks > 0) {
        floor->torch_ticks--;
        if (floor->torch_ticks == TORCH_LOW_TICKS || floor->torch_ticks == 0) {
            const EventKind kind = floor->torch_ticks == 0 ? EVENT_TORCH_OUT : EVENT_TORCH_LOW;
            tick_report(tick, (Event){.kind = kind});
        }
    } else if (floor->reaper_ticks > 0) {
        floor->reaper_ticks--;
    } else {
        floor->reaper_ticks = REAPER_INTERVAL_TICKS;
        send_reaper(tick);
    }
}
