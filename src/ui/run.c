// Starting, stepping and ending a session's run.
#include <string.h>

#include "ui/session_state.h"
#include "underheel/game/run.h"

uint64_t run_fresh_seed(const Session *session) {
    const Backend *backend = &session->backend;
    return backend->fresh_seed != NULL ? backend->fresh_seed(backend->context)
                                       : session->plan.options.seed + 1;
}

static void keep_level(Session *session, const Level *level) {
    if (session->level == NULL) {
        session->level = level_create();
    }
    if (level != session->level) {
        memcpy(session->level, level, offsetof(Level, grid) + grid_used_bytes(&level->grid));
    }
    session->plan.level = session->level;
}

static void await_key(Session *session) {
    controls_clear(&session->controls);
    session->awaits_key = true;
}

// Forgets all that belonged to the last run, now that the world holds another.
static void enter_play(Session *session) {
    scene_reset(session->scene, session_viewpoint(session));
    timeline_clear(&session->recent);
    await_key(session);
    session_tell(session, NULL);
    session_set_rank_text(session, NULL);
    session->backend.is_newcomer = false;
    screen_switch(session, SCREEN_PLAY);
}

static void begin(Session *session) {
    run_start(session->world, &session->plan.options, session->plan.level);
    enter_play(session);
    const Backend *backend = &session->backend;
    Problem problem;
    if (backend->run_began != NULL && !session->series.is_tutorial &&
        !backend->run_began(backend->context, &session->plan, session->world, &problem)) {
        session_show_title(session);
        session_tell_problem(session, &problem);
    }
}

static void adopt_plan(Session *session, const RunPlan *plan, LevelSeries series) {
    session->plan = *plan;
    session->series = series;
    if (session->keyboard.scripted) {
        session->keyboard.detector = (RepeatDetector){0};
    }
    if (plan->level != NULL) {
        keep_level(session, plan->level);
    }
}

void session_start(Session *session, const RunPlan *plan) {
    adopt_plan(session, plan, (LevelSeries){0});
    begin(session);
}

// Best times are for a challenge as this release has it, so that is what a retry plays.
static void rejoin_challenges(Session *session, const char *level_name) {
    Level *level = level_create();
    session->plan.is_challenge = level_series_find_challenge(level_name, &session->series, level);
    if (session->plan.is_challenge) {
        keep_level(session, level);
    }
    free(level);
}

void session_resume(Session *session, const World *world, const RunPlan *plan) {
    adopt_plan(session, plan, (LevelSeries){0});
    if (plan->is_challenge) {
        rejoin_challenges(session, world->floor.info.name);
    }
    if (world != session->world) {
        world_copy(session->world, world);
    }
    enter_play(session);
    screen_open(session, SCREEN_LOOK);
}

void session_show_title(Session *session) {
    screen_switch(session, SCREEN_TITLE);
}

void run_leave(Session *session) {
    if (session->backend.run_left != NULL) {
        session->backend.run_left(session->backend.context);
    }
    session_show_title(session);
}

RunRanking run_ranking(const Session *session) {
    const Backend *backend = &session->backend;
    return backend->run_ranking != NULL ? backend->run_ranking(backend->context) : RANKING_NONE;
}

void run_give_up(Session *session) {
    session->backend.run_given_up(session->backend.context);
    session_show_title(session);
}

void run_start_dungeon(Session *session, bool daily) {
    const Backend *backend = &session->backend;
    RunOptions options = {.depth = 1, .hero = session->chosen_hero};
    if (daily && backend->start_daily != NULL) {
        backend->start_daily(backend->context, options);
        return;
    }
    options.seed = run_fresh_seed(session);
    session_start(session, &(RunPlan){.options = options, .seed_chosen = daily, .daily = daily});
}

void run_start_series(Session *session, LevelSeries series) {
    Level *level = level_create();
    Problem problem = {0};
    if (level_series_load(series, level, &problem)) {
        const RunPlan plan = {.options = {.seed = 1, .depth = 1},
                              .seed_chosen = true,
                              .level = level,
                              .is_challenge = !series.is_tutorial};
        adopt_plan(session, &plan, series);
        begin(session);
    } else {
        session_tell_problem(session, &problem);
    }
    free(level);
}

// A file with an error leaves the run as it is.
static bool reload_level(Session *session) {
    Level *level = level_create();
    Problem problem = {0};
    const bool loaded = session->backend.reload_level(session->backend.context, level, &problem);
    if (loaded) {
        keep_level(session, level);
    } else {
        session_tell_problem(session, &problem);
        await_key(session);
    }
    free(level);
    return loaded;
}

void run_retry(Session *session) {
    RunPlan *plan = &session->plan;
    if (session->world->run.single_level && plan->level == NULL) {
        run_leave(session);
        session_tell(session, "That level cannot be restarted: its recording is gone.");
        return;
    }
    if (plan->reloadable && session->backend.reload_level != NULL && !reload_level(session)) {
        return;
    }
    if (!plan->seed_chosen && !plan->daily && plan->level == NULL) {
        plan->options.seed = run_fresh_seed(session);
    }
    if (session->backend.run_retried != NULL) {
        session->backend.run_retried(session->backend.context, session->world);
    }
    begin(session);
}

void run_interrupt(Session *session) {
    // In hold mode a key may be let go unseen.
    if (hero_body(session_viewpoint(session).hero)->on_ground ||
        session->controls.steering == STEERING_HOLD) {
        controls_clear(&session->controls);
    }
}

static void end_run(Session *session) {
    const World *world = session->world;
    LevelSeries series = session->series;
    const bool won = world->run.status == STATUS_WON;
    if (series.is_tutorial && !won) {
        const char *tip = cause_tip(world->run.cause, world->grid.view);
        begin(session);
        session_tell(session, phrase_of("Again! %s", tip).text);
    } else if (series.is_tutorial && level_series_has_next(series)) {
        series.index++;
        run_start_series(session, series);
    } else {
        session->still_mashing = true;
        screen_switch(session, won ? SCREEN_VICTORY : SCREEN_DEATH);
    }
}

static void follow_events(Session *session) {
    const Backend *backend = &session->backend;
    if (backend->events_happened != NULL) {
        backend->events_happened(backend->context, session_viewpoint(session), &session->events);
    }
    for (int i = 0; i < session->events.count; i++) {
        const EventKind kind = session->events.all[i].kind;
        if (kind == EVENT_FLOOR_ENTERED) {
            timeline_clear(&session->recent);
        }
        if (kind == EVENT_FLOOR_ENTERED || kind == EVENT_RESCUED) {
            controls_clear(&session->controls);
            session->awaits_key |= kind == EVENT_FLOOR_ENTERED;
        }
    }
    if (session->world->run.status != STATUS_PLAYING) {
        end_run(session);
    }
}

void session_step(Session *session, Command command) {
    World *world = session->world;
    if (world->run.status != STATUS_PLAYING) {
        return;
    }
    session->awaits_key = false;
    session->last_command = command;
    if (session->backend.tick_began != NULL) {
        session->backend.tick_began(session->backend.context, command, world);
    }
    const Commands commands = commands_for(session->hero_index, command);
    timeline_keep_recent(&session->recent, world, REWIND_TICKS);
    run_step(world, commands, &session->events);
    timeline_add_tick(&session->recent, commands, world);
    scene_observe(session->scene, session_viewpoint(session), &session->events);
    if (session->backend.run_stepped != NULL && !session->series.is_tutorial) {
        session->backend.run_stepped(session->backend.context, command, world);
    }
    if (session->events.count > 0) {
        follow_events(session);
    }
}

Command session_last_command(const Session *session) {
    return session->last_command;
}

Viewpoint session_viewpoint(const Session *session) {
    return viewpoint_of(session->world, session->hero_index);
}

World *session_world(Session *session) {
    return session->world;
}

void session_world_changed(Session *session) {
    timeline_clear(&session->recent);
    controls_clear(&session->controls);
    scene_reset(session->scene, session_viewpoint(session));
    session->keyboard.detector = (RepeatDetector){0};
    if (session->world->run.status != STATUS_PLAYING) {
        end_run(session);
    } else if (session->screens[0].id != SCREEN_PLAY) {
        screen_switch(session, SCREEN_PLAY);
    }
}
