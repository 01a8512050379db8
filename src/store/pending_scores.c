#include "store/pending_scores.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "underheel/base/hash.h"
#include "underheel/io/file.h"
#include "underheel/io/folder.h"
#include "underheel/store/runs.h"

static Path notes_folder(const Store *store) {
    return path_of("%s/" STORE_UNFILED_FOLDER, store->root);
}

static Path note_path(const Store *store, int run_id) {
    const Path folder = notes_folder(store);
    return path_of("%s/%016" PRIx64 "-%d", folder.text, hash_text(0, text_of(store->player_folder)),
                   run_id);
}

bool scores_is_pending(const Store *store, int run_id) {
    const Path note = note_path(store, run_id);
    return access(note.text, F_OK) == 0 || runs_has_spare(store, run_id);
}

// The note holds the path of the run's folder, from the root.
bool scores_add_pending(const Store *store, int run_id, Problem *problem) {
    const Path folder = notes_folder(store);
    const Path note = note_path(store, run_id);
    const Path run = path_of("%s/runs/%d", store->player_folder, run_id);
    return file_make_folders(folder.text, problem) &&
           file_replace(note.text, text_of(run.text), problem);
}

static bool is_finished(const StoredRun *run) {
    return run->state == SAVE_GOOD && run->record.status != STATUS_PLAYING;
}

static bool belongs_in_a_table(const RunRecord *record) {
    return !run_record_is_level(record) || (record->is_challenge && record->status == STATUS_WON);
}

// It could not be verified yet, and would be filed as unranked.
static bool awaits_recording(const Store *owner, const RunRecord *record) {
    const Path recording = runs_recording_path(owner, record->id, record->segment);
    struct stat status;
    return owner->verifies != NULL &&
           (stat(recording.text, &status) != 0 || status.st_size < record->recorded_bytes) &&
           runs_has_spare(owner, record->id);
}

Scores scores_of_every_run(const Store *store) {
    const PlayerFolders player_folders = player_folders_list(store->root);
    Scores scores = {0};
    for (const PlayerFolder *player_folder = player_folders.all;
         player_folder < player_folders.all + player_folders.count; player_folder++) {
        const Store owner = {
            .root = store->root, .player_folder = player_folder->path, .verifies = store->verifies};
        const RunIds ids = runs_list(&owner);
        for (int i = 0; i < ids.count; i++) {
            Problem ignored;
            const StoredRun run = runs_peek(&owner, ids.all[i], &ignored);
            if (is_finished(&run) && belongs_in_a_table(&run.record) &&
                !awaits_recording(&owner, &run.record)) {
                ARRAY_APPEND(scores.all, scores.count,
                             (Score){.player_folder = *player_folder, .record = run.record});
            }
        }
        free(ids.all);
    }
    free(player_folders.all);
    return scores;
}

void score_verify(const Store *store, Score *score) {
    RunRecord *record = &score->record;
    const Store owner = score_owner(store->root, score);
    const Path recording = runs_recording_path(&owner, record->id, record->segment);
    // Other rules cannot be played here, so such a run keeps the class that it was saved with.
    if (record->run_class != CLASS_UNRANKED && record->rules == RULES_NUMBER &&
        store->verifies != NULL && !store->verifies(recording.text)) {
        record->run_class = CLASS_UNRANKED;
    }
}

// False if the note must stay, since the run's last save may be on its way.
static bool take_note(const Store *store, const char *note, PendingScores *pending) {
    const char *slash = strrchr(note, '/');
    const int player_folder_length = slash != NULL ? (int)(slash - note) - (int)strlen("/runs") : 0;
    int id = 0;
    if (player_folder_length <= 0 || !text_to_int(text_of(slash + 1), 1, INT_MAX, &id)) {
        return true;
    }
    const Path player_folder = path_of("%.*s", player_folder_length, note);
    const Store owner = {
        .root = store->root, .player_folder = player_folder.text, .verifies = store->verifies};
    const Path folder = store_run_folder(&owner, id);
    if (access(folder.text, F_OK) != 0) {
        pending->has_lost_run = true;
        return true;
    }
    Problem ignored;
    const StoredRun run = runs_peek(&owner, id, &ignored);
    if (awaits_recording(&owner, &run.record)) {
        return false;
    }
    if (is_finished(&run) && belongs_in_a_table(&run.record)) {
        Score score = {.player_folder = player_folder_read(store->root, player_folder.text),
                       .record = run.record};
        score_verify(store, &score);
        ARRAY_APPEND(pending->scores.all, pending->scores.count, score);
    }
    return is_finished(&run) || run.state == SAVE_DAMAGED;
}

PendingScores pending_scores_read(const Store *store) {
    PendingScores pending = {0};
    const Path folder = notes_folder(store);
    StringList names = folder_list(folder.text, "");
    Buffer text = {0};
    Problem ignored;
    for (int i = 0; i < names.count; i++) {
        const Path note = path_of("%s/%s", folder.text, names.all[i]);
        const bool is_being_written = strchr(names.all[i], '.') != NULL;
        if (!is_being_written && file_read(note.text, PATH_MAX, &text, &ignored) &&
            take_note(store, text.bytes, &pending)) {
            string_list_add(&pending.note_paths, text_of(note.text));
        }
    }
    buffer_free(&text);
    string_list_free(&names);
    return pending;
}

void pending_scores_free(PendingScores *pending) {
    free(pending->scores.all);
    string_list_free(&pending->note_paths);
}

void pending_scores_remove_notes(const PendingScores *pending) {
    for (int i = 0; i < pending->note_paths.count; i++) {
        unlink(pending->note_paths.all[i]);
    }
}
