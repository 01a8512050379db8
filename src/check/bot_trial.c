#include "check/bot_trial.h"

#include "underheel/base/array.h"
#include "underheel/bot/bot.h"
#include "underheel/check/solution.h"
#include "underheel/game/run.h"

enum {
    UNITS_PER_TICK = 300,
    TOP_UNITS_PER_CELL = 1, // On each tick, for finding its way.
    SIDE_UNITS_PER_CELL = 2,
    MOST_CELLS_CHARGED = 800,
    BUDGET_SHARE = 2, // It may spend one part in this many of what is left.
};

static int tick_units(const World *world) {
    const Grid *grid = &world->grid;
    const int cells = int_min(grid->width * grid->height, MOST_CELLS_CHARGED);
    return UNITS_PER_TICK + world->monster_count +
           cells * (grid->view == VIEW_SIDE ? SIDE_UNITS_PER_CELL : TOP_UNITS_PER_CELL);
}

Trial bot_trial_play(const Level *level, Budget *budget, StepList *route) {
    const int64_t reserve_units = budget->units_left - budget->units_left / BUDGET_SHARE;
    World *world = world_create();
    Bot *bot = bot_create(0);
    Commands *commands = NULL;
    int tick_count = 0;
    Events events;
    run_start(world, &SOLUTION_RUN_OPTIONS, level);
    const int hearts = world->heroes[0].hearts;
    while (world->run.status == STATUS_PLAYING && tick_count < SOLUTION_MAX_TICKS &&
           budget_exceeds(budget, reserve_units)) {
        const Commands pressed = commands_for(0, bot_command(bot, viewpoint_of(world, 0)));
        ARRAY_APPEND(commands, tick_count, pressed);
        run_step(world, pressed, &events);
        budget_spend(budget, tick_units(world));
    }
    Trial trial = {0};
    if (world->run.status == STATUS_WON) {
        *route = solution_steps(commands, tick_count);
        trial = (Trial){.is_won = true,
                        .has_monsters = true,
                        .hearts_lost = int_max(hearts - world->heroes[0].hearts, 0)};
    }
    free(commands);
    bot_free(bot);
    free(world);
    return trial;
}
