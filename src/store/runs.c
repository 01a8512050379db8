#include "underheel/store/runs.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "underheel/io/file.h"
#include "underheel/io/folder.h"
#include "underheel/store/spare.h"

// Newest first. Each save turns the one before it into save.previous.json.
static const char *const save_names[] = {"save.json", "save.previous.json"};

static Path path_in_run(const Store *store, int id, const char *name) {
    const Path folder = store_run_folder(store, id);
    return path_of("%s/%s", folder.text, name);
}

static Phrase segment_stem(int segment) {
    return segment == 1 ? phrase_of("recording") : phrase_of("recording-%d", segment);
}

Path runs_recording_path(const Store *store, int id, int segment) {
    return path_in_run(store, id,
                       phrase_of("%s" RECORDING_SUFFIX, segment_stem(segment).text).text);
}

Path runs_film_path(const Store *store, int id, int segment, int64_t first_tick) {
    const Phrase name =
        phrase_of("%s.%012" PRId64 FILM_SUFFIX, segment_stem(segment).text, first_tick);
    return path_in_run(store, id, name.text);
}

Path runs_save_path(const Store *store, int id) {
    return path_in_run(store, id, save_names[0]);
}

Path runs_previous_save_path(const Store *store, int id) {
    return path_in_run(store, id, save_names[1]);
}

static Path next_save_path(const Store *store, int id) {
    return path_in_run(store, id, "save.draft");
}

Path runs_summary_path(const Store *store, int id) {
    return path_in_run(store, id, SUMMARY_NAME);
}

static int compare_newest_first(const void *a, const void *b) {
    return *(const int *)b - *(const int *)a;
}

RunIds runs_list(const Store *store) {
    StringList names = folder_list(store_path(store, "runs").text, "");
    RunIds ids = {0};
    for (int i = 0; i < names.count; i++) {
        int id = 0;
        if (text_to_int(text_of(names.all[i]), 1, MAX_RUN_ID, &id)) {
            ARRAY_APPEND(ids.all, ids.count, id);
        }
    }
    string_list_free(&names);
    if (ids.count > 0) {
        qsort(ids.all, (size_t)ids.count, sizeof *ids.all, compare_newest_first);
    }
    return ids;
}

static SaveState read_save(const Path *path, RunRecord *record, World *world, Problem *problem) {
    Buffer text = {0};
    SaveState state = SAVE_MISSING;
    if (file_read(path->text, SAVE_MOST_BYTES, &text, problem)) {
        state = save_decode(buffer_text(&text), record, world, problem);
    } else if (text.length > SAVE_MOST_BYTES) {
        state = SAVE_DAMAGED;
    }
    buffer_free(&text);
    if (state != SAVE_GOOD) {
        problem_in_file(problem, path->text);
    }
    return state;
}

static StoredRun peek_folder(const Store *store, int id, Problem *problem) {
    StoredRun run = {.state = SAVE_MISSING};
    for (int i = 0; i < COUNT_OF(save_names) && run.state != SAVE_GOOD && run.state != SAVE_TOO_NEW;
         i++) {
        const Path path = path_in_run(store, id, save_names[i]);
        Problem found;
        const SaveState state = read_save(&path, &run.record, NULL, &found);
        if (i == 0 || state != SAVE_MISSING) {
            run.state = state;
            *problem = state != SAVE_GOOD ? found : (Problem){0};
        }
    }
    run.record = run.state == SAVE_GOOD ? run.record : (RunRecord){0};
    run.record.id = id;
    return run;
}

bool runs_spare_is_current(const Store *store, const RunRecord *spare) {
    Problem ignored;
    const StoredRun run = peek_folder(store, spare->id, &ignored);
    const RunRecord *stored = &run.record;
    if (run.state != SAVE_GOOD) {
        return run.state != SAVE_TOO_NEW;
    }
    const bool is_over = spare->status != STATUS_PLAYING;
    const bool has_caught_up = stored->status == STATUS_PLAYING
                                   ? is_over || spare->tick >= stored->tick
                                   : is_over && spare->tick == stored->tick;
    return spare->started_at == stored->started_at && spare->seed == stored->seed && has_caught_up;
}

bool runs_has_spare(const Store *store, int id) {
    const Spare spare = spare_find(store, id);
    return spare_exists(&spare);
}

static bool peek_spare(const Store *store, int id, RunRecord *record) {
    const Spare spare = spare_find(store, id);
    SpareContents contents = {0};
    Problem ignored;
    const bool is_good =
        spare_read(&spare, &contents) &&
        save_decode(buffer_text(&contents.save), record, NULL, &ignored) == SAVE_GOOD;
    spare_contents_free(&contents);
    record->id = id;
    return is_good && access(store_run_folder(store, id).text, F_OK) == 0 &&
           runs_spare_is_current(store, record);
}

StoredRun runs_peek(const Store *store, int id, Problem *problem) {
    const StoredRun run = peek_folder(store, id, problem);
    StoredRun spare = {.state = SAVE_GOOD};
    const bool is_over = run.state == SAVE_GOOD && !stored_run_is_suspended(&run);
    if (is_over || !peek_spare(store, id, &spare.record)) {
        return run;
    }
    *problem = (Problem){0};
    return spare;
}

// Only a finished run has a summary.
int runs_keep_unfinished(const Store *store, int ids[], int count) {
    const Path runs = store_path(store, "runs");
    const int runs_fd = open(runs.text, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (runs_fd < 0) {
        return 0;
    }
    int kept = 0;
    for (int i = 0; i < count; i++) {
        char summary[sizeof "2147483647/" SUMMARY_NAME];
        (void)snprintf(summary, sizeof summary, "%d/" SUMMARY_NAME, ids[i]);
        if (faccessat(runs_fd, summary, F_OK, 0) != 0 &&
            access(store_run_folder(store, ids[i]).text, F_OK) == 0) {
            ids[kept++] = ids[i];
        }
    }
    close(runs_fd);
    return kept;
}

bool runs_load(const Store *store, int id, RunRecord *record, World *world, Problem *problem) {
    const Path newest = runs_save_path(store, id);
    const Path previous = runs_previous_save_path(store, id);
    *problem = (Problem){0};
    const SaveState state = read_save(&newest, record, world, problem);
    Problem damage = *problem;
    record->id = id;
    if (state == SAVE_GOOD || state == SAVE_TOO_NEW) {
        return state == SAVE_GOOD;
    }
    if (read_save(&previous, record, world, problem) != SAVE_GOOD) {
        if (state == SAVE_DAMAGED) {
            problem_set(problem, 0, 0, "%s, and no earlier save is left", damage.message);
            problem_in_file(problem, newest.text);
        }
        return false;
    }
    *problem = (Problem){0};
    record->id = id;
    if (state == SAVE_DAMAGED) {
        file_rename_damaged(newest.text);
        problem_set(problem, 0, 0,
                    "The save was damaged and is kept aside. This is the last good one.");
    }
    return true;
}

void runs_load_history(const Store *store, int id, RunHistory *history) {
    Buffer text = {0};
    Problem ignored;
    bool is_read = false;
    for (int i = 0; i < COUNT_OF(save_names) && !is_read; i++) {
        const Path path = path_in_run(store, id, save_names[i]);
        is_read = file_read(path.text, SAVE_MOST_BYTES, &text, &ignored) &&
                  save_decode_history(buffer_text(&text), history);
    }
    buffer_free(&text);
}

// A file that has a second name may be part of someone's backup.
static bool reuse_file(const Path *old, const Path *next) {
    struct stat status;
    return lstat(old->text, &status) == 0 && S_ISREG(status.st_mode) && status.st_nlink == 1 &&
           rename(old->text, next->text) == 0;
}

bool runs_write_next_save(const Store *store, int id, Text save, bool reuses_previous,
                          Problem *problem) {
    const Path next = next_save_path(store, id);
    const Path previous = runs_previous_save_path(store, id);
    if (!reuses_previous || !reuse_file(&previous, &next)) {
        unlink(next.text); // A displaced owner may still have it open.
    }
    if (file_overwrite(next.text, save, problem)) {
        return true;
    }
    const int error = errno;
    unlink(next.text);
    errno = error;
    return false;
}

bool runs_commit_save(const Store *store, const Ownership *ownership, const RunRecord *record,
                      Problem *problem) {
    const Path newest = runs_save_path(store, record->id);
    const Path previous = runs_previous_save_path(store, record->id);
    const Path next = next_save_path(store, record->id);
    if (ownership_is_lost(ownership)) {
        return problem_set(problem, 0, 0, "the run was taken over");
    }
    if (record->status == STATUS_PLAYING) {
        // The first save has nothing to put by.
        (void)rename(newest.text, previous.text);
    } else {
        unlink(previous.text);
    }
    return file_rename(next.text, newest.text, problem);
}
