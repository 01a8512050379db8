// A file that only grows, and that catches up after a write fails.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/store/store.h"

typedef struct {
    Buffer pending;
    int64_t written_bytes;
} Journal;

// Writes what is pending after `written_bytes`, and cuts off whatever else was there.
bool journal_flush(Journal *journal, const Path *path, Problem *problem);
