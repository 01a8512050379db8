#include "game/modes/plunge_mode.h"

#include "game/hero/damage.h"
#include "game/hero/rewards.h"

enum {
    NEW_SHAFT_TORCH_TICKS = 15 * TICKS_PER_SECOND,
    RELIGHT_SECONDS = 12,
};

int plunge_mode_torch_ticks(const World *world, int ticks_left) {
    return int_min(ticks_left + NEW_SHAFT_TORCH_TICKS, world_torch_ticks(world));
}

// All of its shafts are of one height.
static int metres_down(const World *world, const Hero *hero) {
    const int rows = world->grid.height - 2;
    return (world->floor.id.depth - 1) * rows +
           int_min(hero_tile(hero).y - world->floor.info.start_tile.y, rows);
}

void plunge_mode_step(Tick tick) {
    World *world = tick.world;
    const bool is_dark = torch_is_out(world);
    for (int i = 0; i < world->hero_count; i++) {
        Hero *hero = &world->heroes[i];
        const int metres = hero_is_in_play(hero) ? metres_down(world, hero) : 0;
        world->run.score = metres > world->run.score ? metres : world->run.score;
        if (is_dark) {
            hero_hurt(tick, hero, (Cause){.harm = HARM_DARK});
        }
    }
    if (is_dark) {
        reward_torch(tick, hero_body(world->heroes)->at, RELIGHT_SECONDS);
    }
}
