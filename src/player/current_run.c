#include "player/current_run.h"

#include "player/backend_parts.h"
#include "player/daily.h"
#include "player/party_play.h"
#include "player/ranking.h"
#include "player/unsaved_runs.h"

static void tell_server_of_leaving(Player *player) {
    if (player_is_hosted(player)) {
        player->hosting.left(player);
    }
}

void player_leave_run(Player *player) {
    Autosave *autosave = player->autosave;
    player->shows_given_up_run = false;
    if (autosave == NULL) {
        return;
    }
    player->autosave = NULL;
    autosave_flush(autosave);
    player->last_status = autosave_status(autosave);
    if (player->last_status.failing) {
        unsaved_runs_add(player, autosave);
    } else {
        player->last_status = autosave_close(autosave);
    }
    unsaved_runs_review(player);
    tell_server_of_leaving(player);
    party_play_leave(player);
}

void current_run_delete(Player *player) {
    const AutosaveStatus status = autosave_discard(player->autosave);
    player->autosave = NULL;
    player->last_status = (AutosaveStatus){0};
    if (status.record.id != 0 && !status.taken_over) {
        Problem ignored; // Then it stays among the player's runs.
        runs_remove(&player->store, status.record.id, &ignored);
    }
    unsaved_runs_review(player);
    tell_server_of_leaving(player);
}

void current_run_drop_if_unplayed(Player *player) {
    if (player->autosave != NULL && session_viewpoint(player->session).world->run.tick == 0 &&
        !run_record_is_daily(&player->record) && player->record.party.id == 0) {
        current_run_delete(player);
    }
}

void current_run_enter(Player *player) {
    if (run_record_is_daily(&player->record)) {
        daily_announce(player);
    }
    if (player_is_hosted(player)) {
        player->hosting.entered(player);
    }
}

static void run_stepped(void *context, Commands commands, const World *world) {
    Player *player = context;
    if (player->autosave == NULL) {
        return;
    }
    const RunClass pace = player->record.party.id != 0 ? CLASS_LIVE : player_pace_class(player);
    player->record.run_class = run_class_after(player->record.run_class, pace);
    autosave_add(player->autosave, commands, world, session_history(player->session),
                 player->record.run_class);
    if (player_is_hosted(player)) {
        player->hosting.stepped(player, commands, world);
    }
    if (world->run.status != STATUS_PLAYING) {
        party_play_end(player);
        // The end is on the disk before it is on the screen, so no kill can undo it.
        autosave_flush(player->autosave);
        session_set_rank_text(player->session,
                              player->record.run_class == CLASS_UNRANKED ? "Unranked" : "");
    }
}

static RunRanking run_ranking(void *context) {
    const Player *player = context;
    return player->autosave != NULL || player->shows_given_up_run ? ranking_of(&player->record)
                                                                  : RANKING_NONE;
}

// A run is over only once the disk says so. Until then it could be resumed.
static bool run_hides_seed(void *context) {
    const Player *player = context;
    if (player->autosave == NULL && !player->shows_given_up_run) {
        return false;
    }
    const AutosaveStatus status =
        player->autosave != NULL ? autosave_status(player->autosave) : player->last_status;
    const bool is_written = status.is_saved && !status.taken_over;
    return seed_may_be_secret(&player->store, is_written ? &status.record : &player->record);
}

static void run_left(void *context) {
    current_run_drop_if_unplayed(context);
    player_leave_run(context);
}

// A retry replaces a try that no table has a place for. A ranked dungeon run is given up instead.
static void run_retried(void *context, const World *world) {
    Player *player = context;
    if (player->autosave == NULL) {
        return;
    }
    const Status status = world->run.status;
    const bool is_ranked = player->record.run_class != CLASS_UNRANKED;
    if (world->run.single_level ? status != STATUS_WON : status == STATUS_PLAYING && !is_ranked) {
        current_run_delete(player);
    } else {
        autosave_give_up(player->autosave);
    }
}

static void run_given_up(void *context) {
    Player *player = context;
    if (player->autosave == NULL) {
        return;
    }
    autosave_give_up(player->autosave);
    player_leave_run(player);
    player->shows_given_up_run = true;
    const AutosaveStatus *status = &player->last_status;
    if (!status->taken_over) {
        const Phrase outcome =
            ranking_describe_giving_up(&status->record, status->rank, calendar_today().text);
        session_tell(player->session, outcome.text);
    }
}

void current_run_check_autosave(Player *player) {
    wake_pipe_drain(player->wake.read_fd);
    unsaved_runs_review(player);
    if (player->autosave == NULL) {
        return;
    }
    const AutosaveStatus status = autosave_status(player->autosave);
    if (status.rank > 0) {
        const Phrase rank_text =
            ranking_describe(&player->record, status.rank, calendar_today().text);
        session_set_rank_text(player->session, rank_text.text);
    } else if (status.is_unfiled && player->record.run_class != CLASS_UNRANKED) {
        session_set_rank_text(player->session, "Not ranked yet");
        session_tell_problem(player->session, &status.filing_problem);
    }
    if (status.taken_over) {
        player_leave_run(player);
        session_show_title(player->session);
        session_tell(player->session, "This run was taken over by another terminal.");
    }
}

void current_run_connect(Player *player) {
    Backend *backend = &player->backend;
    backend->run_ranking = run_ranking;
    backend->run_hides_seed = run_hides_seed;
    backend->run_stepped = run_stepped;
    backend->run_retried = run_retried;
    backend->run_given_up = run_given_up;
    backend->run_left = run_left;
}
