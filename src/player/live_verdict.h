// The editor's verdict, worked out on a thread that each new text cancels.
#pragma once

#include "underheel/io/worker.h"
#include "underheel/ui/editor_host.h"

// It must not move.
typedef struct {
    Worker *worker;
    int most_tiles;
    uint64_t text_hash;
    EditorVerdict shown;
    EditorVerdict found; // The worker's, while it is busy.
    bool has_found;
} LiveVerdict;

// A level of more than `most_tiles` is not checked.
void live_verdict_start(LiveVerdict *verdict, int most_tiles, int wake_fd);
void live_verdict_stop(LiveVerdict *verdict);
void live_verdict_check(LiveVerdict *verdict, Text text);
// Brings `shown` up to date. False while the latest text is still being checked.
bool live_verdict_update(LiveVerdict *verdict);
