// Finding the finished runs whose scores may not be filed yet.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/base/string_list.h"
#include "underheel/store/scores.h"

typedef struct {
    Scores scores;         // Verified.
    bool has_lost_run;     // One's folder is gone, perhaps only to another name.
    StringList note_paths; // The files in unfiled/ that filing these settles.
} PendingScores;

// Every finished run under the root that belongs in a table. They are not verified.
Scores scores_of_every_run(const Store *store);
// Unranks it if the store verifies recordings, and its own fails.
void score_verify(const Store *store, Score *score);

// Those that scores_add_pending noted.
PendingScores pending_scores_read(const Store *store);
void pending_scores_free(PendingScores *pending);
void pending_scores_remove_notes(const PendingScores *pending);
