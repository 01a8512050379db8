#include "underheel/saving/discard.h"

#include "saving/run_writer.h"
#include "underheel/party/copies.h"
#include "underheel/saving/recovery.h"
#include "underheel/store/scores.h"

bool discard_give_up(const Store *store, int id, RunRecord *record, int *rank, Problem *problem) {
    const StoredRun stored = runs_peek(store, id, problem);
    if (stored.state == SAVE_GOOD && !stored_run_is_suspended(&stored)) {
        return problem_set(problem, 0, 0, "run %d is already over", id);
    }
    RunWriter writer;
    ownership_ignore_requests();
    if (!run_writer_resume(&writer, store, id, problem)) {
        return false;
    }
    run_writer_give_up(&writer);
    run_writer_write(&writer, problem);
    const bool is_given_up =
        (writer.is_saved && writer.has_pending_score) || writer.is_spare_current;
    *record = writer.record;
    run_writer_close(&writer);
    *rank = 0;
    if (is_given_up) {
        Problem ignored; // The score is pending, so it is filed later if not now.
        scores_file(store, record, rank, &ignored);
    }
    return is_given_up;
}

// A try at a level has a place in a table only once it is won.
bool discard_has_score_at_stake(const StoredRun *run) {
    const RunRecord *record = &run->record;
    return run->state == SAVE_GOOD && record->run_class != CLASS_UNRANKED &&
           (!run_record_is_level(record) || record->status == STATUS_WON);
}

static bool secure_score(const Store *store, int id, Problem *problem) {
    StoredRun run = runs_peek(store, id, problem);
    RunRecord *record = &run.record;
    int rank = 0;
    if (!discard_has_score_at_stake(&run)) {
        return true;
    }
    if (stored_run_is_suspended(&run) && !discard_give_up(store, id, record, &rank, problem)) {
        return false;
    }
    if (!recovery_restore_run(store, id)) {
        return problem_set(problem, 0, 0,
                           "the score of run %d cannot be filed until its folder can be written",
                           id);
    }
    // A run that ended on a full disk may never have noted its score as pending.
    return scores_file(store, record, &rank, problem) &&
           (rank > 0 ||
            (scores_add_pending(store, id, problem) && scores_file(store, record, &rank, problem)));
}

static bool remove_run(const Store *store, int id, Problem *problem) {
    Problem ignored;
    const StoredRun run = runs_peek(store, id, &ignored);
    if (!runs_remove(store, id, problem)) {
        return false;
    }
    if (stored_run_is_suspended(&run) && run.record.party.id != 0) {
        copies_note_ended(store->root, run.record.party.id, run.record.party.seat);
    }
    return true;
}

bool discard_delete(const Store *store, int id, Problem *problem) {
    const Path folder = store_run_folder(store, id);
    Ownership ownership = {.lock = -1};
    ownership_ignore_requests();
    // Taken first, since the present owner may have more to save. Giving up takes the run anew.
    if (!ownership_take(&ownership, &folder, problem)) {
        return false;
    }
    ownership_release(&ownership);
    const bool is_deleted = secure_score(store, id, problem) &&
                            ownership_take(&ownership, &folder, problem) &&
                            remove_run(store, id, problem);
    ownership_release(&ownership);
    return is_deleted;
}
