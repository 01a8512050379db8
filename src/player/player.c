// Opening and closing a player, their settings, and starting what the command line asks for.
#include "underheel/player/player.h"

#include <stdio.h>
#include <string.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "player/daily.h"
#include "player/unsaved_runs.h"

// At home, a seed is short enough to read out to a friend. On a server those are few enough to try.
enum { FRESH_SEED_LIMIT = 1000000000 };

static const char FLAG_HAS_PLAYED[] = "has-played";

static uint64_t choose_fresh_seed(void *context) {
    const uint64_t seed = secret_seed_draw();
    return player_is_hosted(context) ? seed : seed % FRESH_SEED_LIMIT;
}

static void start_daily(void *context, RunOptions options) {
    Player *player = context;
    Problem problem;
    if (!daily_start(player, options, &problem)) {
        session_tell_problem(player->session, &problem);
    }
}

static bool reload_level(void *context, Level *level, Problem *problem) {
    const Player *player = context;
    return level_source_load(&player->request.source, level, problem);
}

static void keep_settings(void *context, const Settings *settings) {
    Player *player = context;
    Problem problem;
    if (config_update(player->config_path.text, &player->settings, settings, &problem)) {
        player->settings = *settings;
    } else {
        session_tell_problem(player->session, &problem);
    }
}

static void tell_complaints(Player *player) {
    if (player->complaints.count > 0) {
        session_tell_problem(player->session, &player->complaints.first);
    }
}

void player_load_settings(Player *player, Path config_path) {
    player->config_path = config_path;
    player->request = run_request_default();
    player->request.settings = config_load(config_path.text, &player->complaints);
}

void player_open(Player *player) {
    Backend *backend = &player->backend;
    backend->context = player;
    backend->fresh_seed = choose_fresh_seed;
    backend->start_daily = start_daily;
    backend->reload_level = reload_level;
    backend->settings_changed = keep_settings;
    backend->is_newcomer =
        !player->request.skips_title && store_set_flag(&player->store, FLAG_HAS_PLAYED);
    player_connect_runs(player);
    player_connect_resuming(player);
    player_connect_runs_list(player);
    player_connect_scores(player);

    player->wake_fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    player->settings = player->request.settings;
    player->session = session_create(backend, &player->settings);
    tell_complaints(player);
}

static bool start_as_planned(Player *player, Problem *problem) {
    const LevelSource *source = &player->request.source;
    RunPlan plan = player->request.plan;
    Level *level = source->name != NULL ? level_create() : NULL;
    const bool is_ready = level == NULL || level_source_load(source, level, problem);
    if (is_ready) {
        plan.daily = false; // A level takes only the seed.
        plan.level = level;
        plan.reloadable = level != NULL;
        // A level plays as its scripts do, unless a seed is given.
        if (!plan.seed_chosen && level == NULL) {
            plan.options.seed = choose_fresh_seed(player);
        }
        session_start(player->session, &plan);
    }
    free(level);
    return is_ready;
}

bool player_start(Player *player, Problem *problem) {
    const RunRequest *request = &player->request;
    const bool has_started = request->plan.daily && request->source.name == NULL
                                 ? daily_start(player, request->plan.options, problem)
                                 : start_as_planned(player, problem);
    tell_complaints(player);
    return has_started;
}

static void say_how_to_resume(const Player *player) {
    const Store *store = &player->store;
    const Path usual_root = store_default_root();
    Problem ignored;
    const StoredRun run = runs_peek(store, player->last_status.record.id, &ignored);
    if (!stored_run_is_suspended(&run)) {
        return;
    }
    const char *command = getenv("UNDERHEEL_COMMAND");
    (void)fprintf(stderr, "Run %d is saved. Continue it with: %s resume%s\n", run.header.record.id,
                  command != NULL ? command : "underheel",
                  strcmp(store->root, usual_root.text) == 0 ? "" : ", and the same --data-dir");
}

static void say_farewell(const Player *player) {
    const AutosaveStatus *status = &player->last_status;
    Text rest = buffer_text(&player->complaints.all);
    for (Text line; text_take_line(&rest, &line);) {
        (void)fprintf(stderr, "underheel: %.*s\n", TEXT_PRINTF(line));
    }
    if (status->is_saved && status->record.status == STATUS_PLAYING && !status->taken_over &&
        !player_is_hosted(player)) {
        say_how_to_resume(player);
    }
}

void player_close(Player *player) {
    player_leave_run(player);
    unsaved_runs_close(player);
    say_farewell(player);
    player_show(player, (Overlay){0});
    session_free(player->session);
    close(player->wake_fd);
    buffer_free(&player->complaints.all);
    open_days_free(&player->open_days);
    free(player->run_ids.all);
    free(player->scores.all);
    free(player->best_times.all);
}

ExitStatus player_play(Player *player) {
    const LiveClient client = player_client(player);
    Problem problem;
    const LiveEnd end = live_run(&client, &problem);
    player_close(player);
    return end == LIVE_END_NO_TERMINAL ? report_problem(&problem) : EXIT_STATUS_FINE;
}
