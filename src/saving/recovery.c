#include "underheel/saving/recovery.h"

#include <string.h>
#include <unistd.h>

#include "saving/run_writer.h"
#include "underheel/store/scores.h"

static void write_out(const Store *owner, Spare spare) {
    RunWriter writer;
    if (!run_writer_recover(&writer, owner, spare)) {
        return;
    }
    Problem ignored; // What fails stays in the spare, or as a pending score.
    int rank = 0;
    run_writer_write(&writer, &ignored);
    if (run_writer_can_file_score(&writer)) {
        scores_file(owner, &writer.record, &rank, &ignored);
    }
    run_writer_close(&writer);
}

// A run's folder that is missing may be on a disk that is not mounted yet.
static void restore(const Store *store, Spare spare) {
    ownership_ignore_requests();
    SpareContents contents = {0};
    const bool is_read =
        ownership_take_if_free(&spare.ownership, &spare.folder) && spare_read(&spare, &contents);
    const Store owner = {.root = store->root,
                         .player_folder = contents.player_folder.text,
                         .verifies = store->verifies};
    if (is_read && (contents.run_id == 0 ||
                    access(store_run_folder(&owner, contents.run_id).text, F_OK) == 0)) {
        write_out(&owner, spare);
    } else {
        ownership_release(&spare.ownership);
    }
    spare_contents_free(&contents);
}

void recovery_restore_all(const Store *store) {
    StringList folders = spare_list(store->root);
    for (int i = 0; i < folders.count; i++) {
        restore(store, (Spare){.folder = path_of("%s", folders.all[i]), .ownership = {-1}});
    }
    string_list_free(&folders);
}

bool recovery_restore_run(const Store *store, int id) {
    const Spare spare = spare_find(store, id);
    if (spare_exists(&spare)) {
        restore(store, spare);
    }
    return !runs_has_spare(store, id);
}
