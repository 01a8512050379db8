// An append-only file. What cannot be written stays in memory, for the next flush.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/store/store.h"

typedef struct {
    Buffer pending;
    int64_t written_bytes;
} Journal;

// Writes what is pending after `written_bytes`, and cuts off whatever else was there. If not all
// of it fits, the file ends with a whole line, and the rest stays pending.
bool journal_flush(Journal *journal, const Path *path, Problem *problem);
// Frees about that much of the disk: the last lines of the file become pending again.
void journal_free_disk(Journal *journal, const Path *path, int64_t bytes);
