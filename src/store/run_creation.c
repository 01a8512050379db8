// Making and removing runs' folders, so that no number is ever given to two runs.
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "underheel/io/file.h"
#include "underheel/io/folder.h"
#include "underheel/store/runs.h"
#include "underheel/store/scores.h"
#include "underheel/store/spare.h"

#define FLAG_PREFIX "run-"

// Processes that start runs at once may leave several flags.
static int highest_flagged(const Store *store) {
    StringList flags = folder_list(store_path(store, "marks").text, FLAG_PREFIX);
    int highest = 0;
    for (int i = 0; i < flags.count; i++) {
        text_to_int(text_of(flags.all[i] + strlen(FLAG_PREFIX)), highest, MAX_RUN_ID, &highest);
    }
    string_list_free(&flags);
    return highest;
}

// Counts deleted runs too. 0 for a new player.
static int highest_number(const Store *store) {
    // The first release left no flag.
    const int flagged = highest_flagged(store);
    return flagged > 0 ? flagged : scores_highest_run(store);
}

// It needs no room on the disk but a name.
static void note_number(const Store *store, int run_id) {
    const int flagged = highest_flagged(store);
    const Phrase flag = phrase_of(FLAG_PREFIX "%d", run_id);
    const Phrase old_flag = phrase_of(FLAG_PREFIX "%d", flagged);
    if (run_id > flagged && store_set_flag(store, flag.text)) {
        store_clear_flag(store, old_flag.text);
    }
}

static void remove_spare(const Store *store, int run_id) {
    Spare spare = spare_find(store, run_id);
    spare_remove(&spare);
}

bool runs_create(const Store *store, int *id, Problem *problem) {
    const Path runs = store_path(store, "runs");
    if (!file_make_folders(runs.text, problem)) {
        return false;
    }
    const RunIds ids = runs_list(store);
    int next = int_max(ids.count > 0 ? ids.all[0] : 0, highest_number(store)) + 1;
    free(ids.all);
    // Another process may be taking the same id.
    for (Path folder = store_run_folder(store, next); mkdir(folder.text, S_IRWXU) != 0;
         folder = store_run_folder(store, ++next)) {
        if (errno != EEXIST) {
            return file_problem(problem, folder.text, "make the folder");
        }
    }
    file_sync_name(store_run_folder(store, next).text);
    note_number(store, next);
    remove_spare(store, next); // It would be from an earlier data folder of this name.
    *id = next;
    return true;
}

bool runs_remove(const Store *store, int id, Problem *problem) {
    const Path previous = runs_previous_save_path(store, id);
    const Path newest = runs_save_path(store, id);
    const Path folder = store_run_folder(store, id);
    note_number(store, int_max(id, highest_number(store)));
    unlink(previous.text);
    unlink(newest.text);
    if (!file_remove_folder(folder.text, problem)) {
        return false;
    }
    remove_spare(store, id);
    return true;
}
