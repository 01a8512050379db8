#include "ui/controller.h"

#include "ui/bot_companions.h"
#include "underheel/base/memory.h"
#include "underheel/game/run.h"

enum {
    TURN_TICKS = RUN_TICKS_PER_TILE,
    IDLE_MS = 6000,
    AMBUSH_IDLE_MS = 30000,
    IDLE_WARNING_MS = 2000,
};

// tmux, screen and mosh answer probes themselves, so behind them only keys show that a link lives.
typedef struct {
    int quiet_ms; // Of live play since the last key.
    bool has_expired;
} IdleTimer;

struct Controller {
    const Backend *backend;
    const Preferences *preferences;
    RunSetup setup;
    World *world;
    int hero_index; // The player's.
    Scene *scene;
    Timeline recent;
    Race race;
    Events events;
    RunHistory history;
    Earnings earnings;
    Controls controls;
    BotCompanions bots;
    Commands last_commands;
    bool awaits_key;
    IdleTimer idle;
};

Controller *controller_create(const Backend *backend, const Preferences *preferences) {
    Controller *controller = memory_zeroed(1, sizeof *controller);
    controller->backend = backend;
    controller->preferences = preferences;
    controller->world = world_create();
    controller->hero_index = SOLO_HERO_INDEX;
    controller->scene = scene_create();
    scene_set_member_names(controller->scene, controller->setup.plan.member_names.text);
    return controller;
}

void controller_free(Controller *controller) {
    run_setup_free(&controller->setup);
    timeline_clear(&controller->recent);
    race_clear(&controller->race);
    bot_companions_clear(&controller->bots);
    scene_free(controller->scene);
    free(controller->world);
    free(controller);
}

static void choose_ghost(Controller *controller) {
    race_choose_ghost(&controller->race, controller->backend,
                      controller->preferences->settings.ghost, controller->world);
}

static void start_race(Controller *controller) {
    race_start(&controller->race, controller->backend, &controller->setup.plan);
    choose_ghost(controller);
}

void controller_apply_preferences(Controller *controller) {
    if (controller->race.choice != controller->preferences->settings.ghost) {
        choose_ghost(controller);
    }
    if (controller->controls.steering != controller->preferences->steering) {
        controller->controls = (Controls){.steering = controller->preferences->steering};
    }
}

Viewpoint controller_viewpoint(const Controller *controller) {
    return viewpoint_of(controller->world, controller->hero_index);
}

int controller_hero_index(const Controller *controller) {
    return controller->hero_index;
}

const World *controller_world(const Controller *controller) {
    return controller->world;
}

Scene *controller_scene(Controller *controller) {
    return controller->scene;
}

const RunSetup *controller_setup(const Controller *controller) {
    return &controller->setup;
}

const RunHistory *controller_history(const Controller *controller) {
    return &controller->history;
}

const Earnings *controller_earnings(const Controller *controller) {
    return &controller->earnings;
}

const Timeline *controller_recent(const Controller *controller) {
    return &controller->recent;
}

const Race *controller_race(const Controller *controller) {
    return &controller->race;
}

Commands controller_last_commands(const Controller *controller) {
    return controller->last_commands;
}

RunRanking controller_ranking(const Controller *controller) {
    const Backend *backend = controller->backend;
    return backend->run_ranking != NULL ? backend->run_ranking(backend->context) : RANKING_NONE;
}

bool controller_is_shared(const Controller *controller) {
    return controller->setup.plan.is_shared;
}

bool controller_retries_at_once(const Controller *controller) {
    const Run *run = &controller->world->run;
    return run->single_level && run->level_number <= run->options.depth &&
           !controller_is_shared(controller);
}

World *controller_edit_world(Controller *controller) {
    return controller->world;
}

RunHistory *controller_edit_history(Controller *controller) {
    return &controller->history;
}

void controller_world_changed(Controller *controller) {
    history_follow(&controller->history, controller_viewpoint(controller));
    timeline_clear(&controller->recent);
    controls_clear(&controller->controls);
    bot_companions_clear(&controller->bots);
    scene_reset(controller->scene, controller_viewpoint(controller));
}

void controller_set_plan(Controller *controller, const RunPlan *plan, LevelSeries series) {
    run_setup_set(&controller->setup, plan, series);
    controller->hero_index = plan->hero_index;
}

bool controller_prepare_retry(Controller *controller, Problem *problem) {
    const Backend *backend = controller->backend;
    if (!run_setup_renew(&controller->setup, backend, problem)) {
        controls_clear(&controller->controls);
        controller->awaits_key = true;
        return false;
    }
    if (backend->run_retried != NULL) {
        backend->run_retried(backend->context, controller->world);
    }
    return true;
}

static void begin_earning(Controller *controller) {
    earnings_begin(&controller->earnings, controller->backend, controller_ranking(controller),
                   controller->world);
}

bool controller_begin(Controller *controller, Problem *problem) {
    const Backend *backend = controller->backend;
    const RunPlan *plan = &controller->setup.plan;
    run_start_pack(controller->world, &plan->options, plan->pack);
    controller->history = (RunHistory){0};
    controller_world_changed(controller);
    controller->awaits_key = true;
    if (backend->run_began != NULL && !controller->setup.series.is_tutorial &&
        !backend->run_began(backend->context, plan, controller->world, problem)) {
        return false;
    }
    start_race(controller);
    begin_earning(controller);
    return true;
}

void controller_resume(Controller *controller, const World *world, const RunHistory *history,
                       const RunPlan *plan) {
    controller_set_plan(controller, plan, (LevelSeries){0});
    if (plan->is_challenge && !plan->is_from_file) {
        run_setup_find_challenge(&controller->setup, world->floor.info.name);
    }
    if (world != controller->world) {
        world_copy(controller->world, world);
    }
    controller->history = *history;
    controller_world_changed(controller);
    begin_earning(controller);
    start_race(controller);
    controller->awaits_key = true;
}

static bool is_over(const Controller *controller) {
    return controller->world->run.status != STATUS_PLAYING;
}

static void follow_events(Controller *controller) {
    const Backend *backend = controller->backend;
    if (controller->events.count > 0 && backend->events_happened != NULL) {
        backend->events_happened(backend->context, controller_viewpoint(controller),
                                 &controller->events);
    }
    for (int i = 0; i < controller->events.count; i++) {
        const EventKind kind = controller->events.all[i].kind;
        if (kind == EVENT_FLOOR_ENTERED) {
            timeline_clear(&controller->recent);
            controller->awaits_key |= !controller_is_shared(controller);
        }
        if (kind == EVENT_FLOOR_ENTERED ||
            (kind == EVENT_RESCUED &&
             controller->events.all[i].hero_index == controller->hero_index)) {
            controls_clear(&controller->controls);
        }
    }
}

// What the others do while a hero is away earns that hero's player nothing.
static void observe_history(Controller *controller, Command command) {
    RunHistory *history = &controller->history;
    if ((command & BUTTON_AWAY) == 0) {
        history_observe(history, controller_viewpoint(controller), &controller->events);
        return;
    }
    const Deeds deeds = history->deeds;
    history_observe(history, controller_viewpoint(controller), &controller->events);
    history->deeds = deeds;
}

static bool take_tick(Controller *controller, Commands commands) {
    World *world = controller->world;
    const Backend *backend = controller->backend;
    controller->last_commands = commands;
    if (backend->tick_began != NULL) {
        backend->tick_began(backend->context, commands, world);
    }
    timeline_keep_recent(&controller->recent, world, REWIND_TICKS);
    run_step_pack(world, controller->setup.plan.pack, commands, &controller->events);
    timeline_add_tick(&controller->recent, commands, world);
    scene_observe(controller->scene, controller_viewpoint(controller), &controller->events);
    race_observe(&controller->race, world, &controller->events, controller->scene);
    observe_history(controller, commands_get(commands, controller->hero_index));
    earnings_observe(&controller->earnings, &controller->history, world);
    if (backend->run_stepped != NULL && !controller->setup.series.is_tutorial) {
        backend->run_stepped(backend->context, commands, world);
    }
    follow_events(controller);
    return is_over(controller);
}

bool controller_step(Controller *controller, Commands commands) {
    if (is_over(controller)) {
        return false;
    }
    controller->awaits_key = false;
    return take_tick(controller, commands);
}

Command controller_next_command(const Controller *controller) {
    Controls controls = controller->controls;
    return controls_command(&controls, controller_viewpoint(controller));
}

bool controller_follow(Controller *controller, Commands commands) {
    const Command own = commands_get(commands, controller->hero_index);
    Controls moved_on = controller->controls;
    if (controls_command(&moved_on, controller_viewpoint(controller)) == own) {
        controller->controls = moved_on;
    } else {
        controller->controls.taps &= ~own; // A key has just missed this tick, and gets the next.
    }
    return take_tick(controller, commands);
}

bool controller_tick(Controller *controller) {
    const Command own = controls_command(&controller->controls, controller_viewpoint(controller));
    return controller_step(controller,
                           bot_companions_add(&controller->bots, controller->world,
                                              commands_for(controller->hero_index, own)));
}

static bool is_turn_based(const Controller *controller) {
    return controller->preferences->pace == PLAY_PACE_STEP;
}

// After a hit or on a new floor, keys that were already on their way are dropped.
static bool take_turn(Controller *controller) {
    const Hero *hero = controller_viewpoint(controller).hero;
    const int hearts = hero->hearts;
    for (int tick = 0; tick < TURN_TICKS && !controller->awaits_key; tick++) {
        if (controller_tick(controller)) {
            return true;
        }
    }
    controller->awaits_key |= hero->hearts < hearts;
    return false;
}

static bool ends_wait(const Controller *controller, Keystroke stroke) {
    enum { SAME_BURST_MS = 20 };
    return controller->world->run.tick == 0 ||
           (stroke.press != PRESS_REPEATED &&
            (!is_turn_based(controller) || stroke.gap_ms >= SAME_BURST_MS));
}

bool controller_press(Controller *controller, Keystroke stroke) {
    if (controller->awaits_key && !ends_wait(controller, stroke)) {
        return false;
    }
    controller->awaits_key = false;
    if (is_turn_based(controller) && stroke.press == PRESS_AMBIGUOUS) {
        stroke.press = PRESS_FRESH;
    }
    controls_press(&controller->controls, controller_viewpoint(controller), stroke);
    return is_turn_based(controller) && take_turn(controller);
}

void controller_release(Controller *controller, Action action, Key physical_key) {
    controls_release(&controller->controls, action, physical_key);
}

int controller_tick_ms(const Controller *controller) {
    if (controller->awaits_key || controller->idle.has_expired || is_turn_based(controller) ||
        controller_is_shared(controller)) {
        return 0;
    }
    return TICK_MS * FULL_SPEED_PERCENT / controller->preferences->settings.speed_percent;
}

bool controller_awaits_key(const Controller *controller) {
    return controller->awaits_key;
}

void controller_set_awaits_key(Controller *controller, bool awaits_key) {
    controller->awaits_key = awaits_key;
}

void controller_interrupt(Controller *controller) {
    // In hold mode a key may be let go unseen.
    if (hero_body(controller_viewpoint(controller).hero)->on_ground ||
        controller->controls.steering == STEERING_HOLD) {
        controls_clear(&controller->controls);
    }
}

// In a party, lying in wait is a move. Neither tmux, screen nor mosh reports releases, so a
// terminal that does is answering the probes itself, and a dead link shows without keys.
static int idle_limit_ms(const Controller *controller) {
    return controller_is_shared(controller) &&
                   controller->preferences->capabilities.reports_releases
               ? AMBUSH_IDLE_MS
               : IDLE_MS;
}

bool controller_is_nearly_idle(const Controller *controller) {
    return hero_is_in_play(controller_viewpoint(controller).hero) &&
           controller->idle.quiet_ms >= idle_limit_ms(controller) - IDLE_WARNING_MS;
}

bool controller_count_idle_time(Controller *controller, int elapsed_ms) {
    IdleTimer *idle = &controller->idle;
    // Out of play there is nothing to lose by a dead link, and often nothing to press.
    idle->quiet_ms += hero_is_in_play(controller_viewpoint(controller).hero) ? elapsed_ms : 0;
    idle->has_expired = idle->quiet_ms >= idle_limit_ms(controller);
    if (idle->has_expired) {
        controller_interrupt(controller);
    }
    return idle->has_expired;
}

bool controller_notice_key(Controller *controller, bool is_release) {
    const bool had_expired = controller->idle.has_expired;
    controller->idle = (IdleTimer){.has_expired = had_expired && is_release};
    return had_expired && !is_release;
}
