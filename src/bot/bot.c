#include "underheel/bot/bot.h"

#include "underheel/base/memory.h"
#include "underheel/bot/tactics.h"

enum {
    HARM_TICKS = 1000,
    // Stuck within this many tiles for long enough, it would rather lose a heart than wait on.
    RUT_TILES = 5,
    PATIENCE_TICKS = 30 * TICKS_PER_SECOND,
};

struct Bot {
    Belief belief;
    Imagination imagination;
    Route route;
    Errand errand;
    Motion motion;
    Point rut_tile;
    int rut_strikes;
    int rut_ticks;
};

Bot *bot_create(int reaction_ticks) {
    Bot *bot = memory_zeroed(1, sizeof *bot);
    bot->belief = perception_create(reaction_ticks);
    bot->imagination = imagination_create(&bot->belief);
    return bot;
}

void bot_free(Bot *bot) {
    if (bot != NULL) {
        route_close(&bot->route);
        imagination_free(&bot->imagination);
        perception_free(&bot->belief);
        free(bot);
    }
}

static void track_rut(Bot *bot, bool is_new_floor) {
    const World *world = bot->belief.world;
    bot->rut_ticks = int_min(bot->rut_ticks + 1, PATIENCE_TICKS);
    if (is_new_floor || world->run.strikes != bot->rut_strikes ||
        world->hero.invulnerable_ticks > 0 ||
        point_distance(hero_tile(world), bot->rut_tile) > RUT_TILES) {
        bot->rut_tile = hero_tile(world);
        bot->rut_strikes = world->run.strikes;
        bot->rut_ticks = 0;
    }
}

static void decide(Bot *bot, bool is_under_way) {
    const World *world = bot->belief.world;
    imagination_clear(&bot->imagination);
    if (!is_under_way && (world->grid.view == VIEW_TOP || move_has_footing(&world->hero.runner))) {
        bot->errand = errand_choose(&bot->route, &bot->belief,
                                    imagination_guess(&bot->imagination, 0), bot->errand);
    }
    const bool is_impatient = bot->rut_ticks == PATIENCE_TICKS && bot->errand.kind != ERRAND_LURK;
    const Rehearsal rehearsal = {.imagination = &bot->imagination,
                                 .route = &bot->route,
                                 .errand = bot->errand,
                                 .harm_ticks = is_impatient ? 0 : HARM_TICKS};
    bot->motion = tactics_choose(&rehearsal, is_under_way ? &bot->motion : NULL);
}

Command bot_command(Bot *bot, const World *world) {
    if (world->run.status != STATUS_PLAYING) {
        return 0;
    }
    const bool is_new_floor = perception_glimpse(&bot->belief, world);
    const Runner *runner = &bot->belief.world->hero.runner;
    const Grid *grid = &bot->belief.world->grid;
    if (is_new_floor) {
        route_open(&bot->route, &bot->belief);
        bot->errand = (Errand){0};
    }
    track_rut(bot, is_new_floor);
    const bool is_under_way = !is_new_floor && !motion_is_over(&bot->motion, runner, grid);
    if (!is_under_way || (grid->view == VIEW_SIDE && bot->motion.ticks % BEAT_TICKS == 0)) {
        perception_study_map(&bot->belief, world);
        decide(bot, is_under_way);
    }
    const Command command = motion_advance(&bot->motion, runner, grid);
    belief_glimpse(&bot->belief, 0)->command = command;
    return command;
}
