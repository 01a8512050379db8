// The menu of stored runs.
#include "player/backend_parts.h"
#include "player/ranking.h"
#include "player/unsaved_runs.h"
#include "underheel/player/run_listing.h"
#include "underheel/saving/discard.h"

static void open_source(void *context, int page_number, ListPage *page) {
    (void)page_number;
    Player *player = context;
    open_days_renew(&player->open_days);
    free(player->run_ids.all);
    player->run_ids = runs_list(&player->store);
    *page = (ListPage){.title = "Runs and replays",
                       .empty = "Every run that you play will be here.",
                       .choice = "watch or continue",
                       .row_count = player->run_ids.count,
                       .page_count = 1};
    text_copy_printable(page->heading, sizeof page->heading, text_of(run_listing_heading));
}

// By the record on the disk: a run whose end is not written yet could still be resumed.
static bool hides_seed(Player *player, int id) {
    if (!player_is_hosted(player)) {
        return false;
    }
    Problem ignored;
    const StoredRun stored = runs_peek(&player->store, id, &ignored);
    return stored.state != SAVE_GOOD ||
           seed_is_secret(&player->open_days, &player->store, &stored.record);
}

static void fill_row(void *context, int index, SourcedRow *row) {
    Player *player = context;
    Problem problem;
    const StoredRun run = player_peek_run(player, player->run_ids.all[index], &problem);
    Buffer text = {0};
    run_listing_add_row(&run, &text);
    text_copy_printable(row->text, sizeof row->text, buffer_text(&text));
    buffer_clear(&text);
    if (run.state == SAVE_GOOD) {
        run_listing_add_summary(&run.record, hides_seed(player, player->run_ids.all[index]), &text);
    } else {
        buffer_format(&text, "Its save cannot be opened: %s", problem.message);
    }
    text_copy_printable(row->detail, sizeof row->detail, buffer_text(&text));
    buffer_free(&text);
}

static void choose(void *context, int index) {
    Player *player = context;
    const int id = player->run_ids.all[index];
    Problem problem;
    const StoredRun run = player_peek_run(player, id, &problem);
    if (!stored_run_is_suspended(&run)) {
        player_watch_run(player, &player->store, id);
    } else if (!player_resume(player, id, &problem)) {
        session_tell_problem(player->session, &problem);
    }
}

static void word_question(Question *question, const char *verb, int id, const char *consequence) {
    const Phrase title = phrase_of("%s run %d?", verb, id);
    text_copy_printable(question->title, sizeof question->title, text_of(title.text));
    text_copy_printable(question->consequence, sizeof question->consequence, text_of(consequence));
    question->verb = verb;
}

static bool ask_to_give_up(void *context, int index, Question *question) {
    const Player *player = context;
    Problem problem;
    const StoredRun run = player_peek_run(player, player->run_ids.all[index], &problem);
    const RunRecord *record = &run.record;
    if (!stored_run_is_suspended(&run)) {
        session_tell(player->session, "Only a suspended run can be given up.");
        return false;
    }
    word_question(question, "Give up", record->id,
                  giving_up_consequence(ranking_of(record), run_record_is_level(record),
                                        record->party.id != 0));
    return true;
}

static void give_up(void *context, int index) {
    Player *player = context;
    const int id = player->run_ids.all[index];
    Autosave *unsaved = unsaved_runs_take(player, id);
    RunRecord record;
    int rank = 0;
    Problem problem;
    if (unsaved != NULL) {
        autosave_give_up(unsaved);
        record = autosave_status(unsaved).record;
        unsaved_runs_add(player, unsaved);
    } else if (!discard_give_up(&player->store, id, &record, &rank, &problem)) {
        session_tell_problem(player->session, &problem);
        return;
    }
    const Phrase outcome = ranking_describe_giving_up(&record, rank, calendar_today().text);
    session_tell(player->session, outcome.text);
}

static bool ask_to_delete(void *context, int index, Question *question) {
    const Player *player = context;
    Problem problem;
    const StoredRun run = player_peek_run(player, player->run_ids.all[index], &problem);
    const char *consequence = "Its save and its replay are deleted for good.";
    if (discard_has_score_at_stake(&run)) {
        consequence =
            stored_run_is_suspended(&run)
                ? "It is given up and ranked as it stands. Then its replay is deleted for good."
                : "Its replay is deleted for good. Its score stays in the tables.";
    }
    word_question(question, "Delete", run.record.id, consequence);
    return true;
}

// Stops trying to write a run that is to be deleted, unless its score would be lost.
static bool drop_if_unsaved(Player *player, int id, Problem *problem) {
    const StoredRun run = player_peek_run(player, id, problem);
    Autosave *unsaved = unsaved_runs_take(player, id);
    if (unsaved == NULL) {
        return true;
    }
    const AutosaveStatus status = autosave_status(unsaved);
    if (status.failing && discard_has_score_at_stake(&run)) {
        unsaved_runs_add(player, unsaved);
        return problem_set(problem, 0, 0,
                           "That run is not written yet. Delete another to make room.");
    }
    autosave_close(unsaved);
    unsaved_runs_review(player);
    return true;
}

static void delete_run(void *context, int index) {
    Player *player = context;
    const int id = player->run_ids.all[index];
    Problem problem;
    if (drop_if_unsaved(player, id, &problem) && discard_delete(&player->store, id, &problem)) {
        session_tell(player->session, phrase_of("Run %d is deleted.", id).text);
    } else {
        session_tell_problem(player->session, &problem);
    }
}

static const RowAction actions[] = {
    {.key = 'g', .hint = "g give up", .ask = ask_to_give_up, .carry_out = give_up},
    {.key = 'x', .hint = "x delete", .ask = ask_to_delete, .carry_out = delete_run},
};

void runs_list_connect(Player *player) {
    player->runs_source = (ListSource){.context = player,
                                       .open = open_source,
                                       .row = fill_row,
                                       .choose = choose,
                                       .actions = {actions, COUNT_OF(actions)}};
    player->backend.sources[SOURCE_RUNS] = &player->runs_source;
}
