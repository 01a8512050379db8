#include "underheel/bot/bot.h"

#include "bot/detour.h"
#include "bot/tactics.h"
#include "underheel/base/memory.h"
#include "underheel/bot/planner.h"
#include "underheel/bot/teamwork.h"

enum {
    HARM_TICKS = 1000,
    DETOUR_RETRY_TICKS = 12 * TICKS_PER_SECOND,
};

static const Habits plain_habits = {
    .works_plates = true, .coin_ticks = 24, .prey_ticks = 60, .chain_ticks = 40};

struct Bot {
    Belief belief;
    Sandbox sandbox;
    Route route;
    Planner planner;
    Motion motion;
    bool has_motion;
    Detour detour;
    int64_t next_detour_tick;
};

Bot *bot_create(int reaction_ticks) {
    Bot *bot = memory_zeroed(1, sizeof *bot);
    bot->belief = perception_create(plain_habits, reaction_ticks);
    bot->sandbox = sandbox_create(&bot->belief);
    return bot;
}

void bot_keep_to_path(Bot *bot) {
    bot->belief.habits.keeps_to_path = true;
}

void bot_free(Bot *bot) {
    if (bot != NULL) {
        detour_end(&bot->detour);
        route_close(&bot->route);
        sandbox_free(&bot->sandbox);
        perception_free(&bot->belief);
        free(bot);
    }
}

static void start_floor(Bot *bot) {
    route_open(&bot->route, &bot->belief);
    detour_end(&bot->detour);
    planner_start(&bot->planner, bot->belief.world);
    bot->has_motion = false;
    bot->next_detour_tick = 0;
}

static void consider_detour(Bot *bot) {
    const World *world = bot->belief.world;
    const Goal goal = bot->planner.goal;
    const bool is_lost =
        goal.kind == GOAL_IDLE || (planner_is_desperate(&bot->planner, world) && goal.ticks > 0);
    if (world->grid.view == VIEW_SIDE && is_lost && world->floor.tick >= bot->next_detour_tick) {
        detour_find(&bot->detour, &bot->route.graph, goal);
        bot->next_detour_tick =
            world->floor.tick + (bot->detour.path.found ? 0 : DETOUR_RETRY_TICKS);
    }
}

static void decide(Bot *bot, bool is_under_way) {
    const World *world = bot->belief.world;
    sandbox_refresh(&bot->sandbox, planner_lead_ticks(&bot->planner));
    if (!is_under_way &&
        (world->grid.view == VIEW_TOP || move_has_footing(&own_hero(world)->runner))) {
        planner_update(&bot->planner, &bot->route, world, &bot->sandbox.crowds[GUESS_AS_SEEN],
                       move_foothold(&own_hero(world)->runner, &world->grid));
        consider_detour(bot);
    }
    const Lookahead lookahead = {.sandbox = &bot->sandbox,
                                 .route = &bot->route,
                                 .goal = bot->planner.goal,
                                 .harm_ticks =
                                     planner_is_desperate(&bot->planner, world) ? 0 : HARM_TICKS};
    bot->motion = tactics_choose(&lookahead, is_under_way ? &bot->motion : NULL);
}

// In top-down view a move is a tile long. In side view it thinks again on every beat of one.
static void think_if_due(Bot *bot, const World *world) {
    const World *known = bot->belief.world;
    const bool is_under_way =
        bot->has_motion && (own_hero(known)->grappling ||
                            !motion_is_over(&bot->motion, &own_hero(known)->runner, &known->grid));
    if (!is_under_way || (known->grid.view == VIEW_SIDE && bot->motion.ticks % BEAT_TICKS == 0)) {
        perception_study_map(&bot->belief, world);
        decide(bot, is_under_way);
    }
}

static Command plan_command(void *player, Viewpoint viewpoint) {
    Bot *bot = player;
    const World *world = viewpoint.world;
    const World *known = bot->belief.world;
    if (world->run.status != STATUS_PLAYING) {
        return 0;
    }
    const bool is_new_floor = perception_follow_hero(&bot->belief, viewpoint);
    perception_observe(&bot->belief, viewpoint);
    if (is_new_floor) {
        perception_study_map(&bot->belief, world);
        start_floor(bot);
    }
    if (detour_holds(&bot->detour, known)) {
        perception_study_map(&bot->belief, world);
    } else {
        detour_end(&bot->detour);
        think_if_due(bot, world);
    }
    bot->has_motion = !detour_holds(&bot->detour, known);
    return bot->has_motion ? motion_advance(&bot->motion, &own_hero(known)->runner, &known->grid)
                           : detour_advance(&bot->detour, known);
}

Command bot_command(Bot *bot, Viewpoint viewpoint) {
    return teamwork_command(viewpoint, plan_command, bot);
}
