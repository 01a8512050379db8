#include "player/resuming.h"

#include "player/backend_parts.h"
#include "player/current_run.h"
#include "player/party_play.h"
#include "player/unsaved_runs.h"
#include "underheel/party/copies.h"
#include "underheel/player/run_listing.h"
#include "underheel/store/name_changes.h"
#include "underheel/store/play_order.h"

// Gives the player the run's autosave and record. `problem` is as for autosave_resume.
static bool take_run(Player *player, int id, World *world, Problem *problem) {
    Autosave *unsaved = unsaved_runs_take(player, id);
    if (unsaved == NULL) {
        player->autosave = autosave_resume(&player->store, id, world, &player->record,
                                           player->wake.write_fd, problem);
        return player->autosave != NULL;
    }
    player->record = autosave_status(unsaved).record;
    if (player->record.status != STATUS_PLAYING) {
        unsaved_runs_add(player, unsaved);
        return problem_set(problem, 0, 0, "run %d is over", id);
    }
    autosave_to_foreground(unsaved);
    autosave_copy_world(unsaved, world);
    player->autosave = unsaved;
    *problem = (Problem){0};
    return true;
}

static void show_run(Player *player, const World *world) {
    const RunRecord *record = &player->record;
    RunRecord renamed = *record;
    names_bring_up_to_date(&player->store, &renamed);
    const bool is_daily = run_record_is_daily(record);
    RunPlan plan = {.options = world->run.options,
                    .seed_chosen = is_daily || record->run_class == CLASS_UNRANKED,
                    .daily = is_daily,
                    .pack = autosave_pack(player->autosave),
                    .is_challenge = record->is_challenge,
                    .is_from_file = record->is_from_file,
                    .is_shared = record->party.id != 0,
                    .hero_index = record->party.seat,
                    .member_names = phrase_copy(renamed.party.names)};
    text_copy_printable(plan.daily_date, sizeof plan.daily_date, text_of(record->daily));
    session_resume(player->session, world, autosave_history(player->autosave), &plan);
}

// With no further level to come, a run goes on without its levels, and only a retry is refused.
static bool check_levels(Player *player, const World *world, Problem *problem) {
    if (!world_has_next_level(world) || autosave_pack(player->autosave) != NULL) {
        return true;
    }
    const int id = player->record.id;
    player_leave_run(player);
    return problem_set(problem, 0, 0,
                       "run %d cannot go on: its levels.txt and its recording are both lost", id);
}

// Does nothing for a run alone. `party` is NULL afterwards.
static bool enter_party(Player *player, Party **party, World *world, Problem *problem) {
    const uint64_t id = player->record.party.id;
    if (id == 0) {
        return true;
    }
    Party *own = *party != NULL ? *party : party_open(player->store.root, id, problem);
    *party = NULL;
    if (own == NULL || !party_play_enter(player, own, world, problem)) {
        player_leave_run(player);
        return false;
    }
    return true;
}

bool resuming_enter(Player *player, int id, Party *party, Problem *problem) {
    World *world = world_create();
    const bool is_taken =
        (!player_is_hosted(player) || player->hosting.may_play(player, false, problem)) &&
        take_run(player, id, world, problem) && check_levels(player, world, problem) &&
        enter_party(player, &party, world, problem);
    if (is_taken) {
        show_run(player, world);
        current_run_enter(player);
        if (problem->message[0] != '\0') {
            session_tell_problem(player->session, problem);
        }
    }
    if (party != NULL) {
        party_close(party);
    }
    free(world);
    return is_taken;
}

bool player_resume(Player *player, int id, Problem *problem) {
    const int chosen_id = id != 0 ? id : play_order_first_suspended(&player->store, problem);
    if (chosen_id == 0) {
        return false;
    }
    player_leave_run(player);
    return resuming_enter(player, id != 0 ? id : copies_prefer_free(&player->store, chosen_id),
                          NULL, problem);
}

static bool describe_suspended(void *context, char text[LIST_TEXT_SIZE]) {
    const Player *player = context;
    if (player->request.skips_title && player->session == NULL) {
        return false;
    }
    Problem problem;
    const int id = play_order_first_suspended(&player->store, &problem);
    const StoredRun run =
        id != 0 ? player_peek_run(player, id, &problem) : (StoredRun){.state = SAVE_MISSING};
    if (!stored_run_is_suspended(&run)) {
        return false;
    }
    Buffer summary = {0};
    run_listing_add_summary(&run.record, seed_may_be_secret(&player->store, &run.record), &summary);
    text_copy_printable(text, LIST_TEXT_SIZE, buffer_text(&summary));
    buffer_free(&summary);
    return true;
}

static void continue_run(void *context) {
    Player *player = context;
    Problem problem;
    if (!player_resume(player, 0, &problem)) {
        session_tell_problem(player->session, &problem);
    }
}

void resuming_connect(Player *player) {
    player->backend.describe_suspended = describe_suspended;
    player->backend.continue_run = continue_run;
}
