// Opening and closing a player.
#include "underheel/player/player.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "player/backend_parts.h"
#include "player/scores_list.h"
#include "player/settings_sync.h"
#include "player/unsaved_runs.h"
#include "underheel/saving/recovery.h"
#include "underheel/store/scores.h"

static const char FLAG_HAS_PLAYED[] = "has-played";

void player_open(Player *player) {
    Backend *backend = &player->backend;
    recovery_restore_all(&player->store);
    if (!player_is_hosted(player)) {
        scores_restore(&player->store); // A server does so as it starts.
    }
    backend->context = player;
    backend->is_newcomer =
        !player->request.skips_title && store_set_flag(&player->store, FLAG_HAS_PLAYED);
    settings_sync_connect(player);
    starting_connect(player);
    current_run_connect(player);
    resuming_connect(player);
    ghosts_connect(player);
    progress_sync_connect(player);
    party_lobby_connect(player);
    runs_list_connect(player);
    scores_list_connect(player);
    own_levels_connect(player);

    player->wake = wake_pipe_open();
    player->settings = player->request.settings;
    player->session = session_create(backend, &player->settings);
    settings_sync_tell_problem(player);
}

void player_open_for_command(Player *player, bool ascii) {
    player_load_settings(player, store_default_config());
    player->request.settings.appearance.ascii |= ascii;
    player->request.skips_title = true;
    player_open(player);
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
    (void)fprintf(stderr, "Run %d is saved. Continue it with: %s resume%s\n", run.record.id,
                  command != NULL ? command : "underheel",
                  strcmp(store->root, usual_root.text) == 0 ? "" : ", and the same --data-dir");
}

static void print_closing_notes(const Player *player) {
    const AutosaveStatus *status = &player->last_status;
    const char *result = session_last_result(player->session);
    if (result[0] != '\0') {
        (void)fprintf(stderr, "%s\n", result);
    }
    Text rest = buffer_text(&player->config_problems.all);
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
    print_closing_notes(player);
    player_set_overlay(player, (Overlay){0});
    session_free(player->session);
    wake_pipe_close(player->wake);
    buffer_free(&player->config_problems.all);
    open_days_free(&player->open_days);
    free(player->run_ids.all);
    scores_list_free(player);
    folder_page_free(&player->own_levels);
}

ExitStatus player_play(Player *player) {
    const LiveClient client = player_client(player);
    Problem problem;
    const LiveEnd end = live_run(&client, &problem);
    player_close(player);
    return end == LIVE_END_NO_TERMINAL ? report_problem(&problem) : EXIT_STATUS_FINE;
}
