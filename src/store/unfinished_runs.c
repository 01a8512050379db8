#include "underheel/store/unfinished_runs.h"

#include "store/unfinished_note.h"
#include "underheel/store/runs.h"

RunRecords unfinished_runs_read(const Store *store) {
    const RunIds ids = runs_list(store);
    const int count = unfinished_note_keep(store, ids);
    RunRecords records = {0};
    for (int i = 0; i < count; i++) {
        Problem ignored;
        const StoredRun run = runs_peek(store, ids.all[i], &ignored);
        if (run.state == SAVE_GOOD) {
            ARRAY_APPEND(records.all, records.count, run.record);
        }
    }
    free(ids.all);
    return records;
}
