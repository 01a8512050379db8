// All that a player has to show for their runs. It is a sum of those runs, and nothing else.
#pragma once

#include "underheel/progress/deeds.h"

enum {
    RUN_COUNT_NAME_SIZE = 32,
    RUN_COUNTS_MAX = 64, // More than there are ways to die.
};

// Of the runs with one hero, in one mode, or lost to one cause.
typedef struct {
    char name[RUN_COUNT_NAME_SIZE];
    int runs;
    int wins;
    int best_depth;
    int64_t best_score;
} RunCount;

typedef struct {
    int count;
    RunCount all[RUN_COUNTS_MAX];
} RunCounts;

// Start from {0}.
typedef struct {
    Deeds deeds;
    int open_difficulty; // The highest rank that is open.
    int streak;          // Wins in the dungeon since the last loss there.
    int best_streak;
    int unranked_runs; // They count for nothing else.
    int64_t ticks;
    RunCounts modes;
    RunCounts heroes; // In the dungeon.
    RunCounts killers;
} Progress;

extern const Field progress_fields[];

// For a ranked run that goes on. It may be added again, and once more when it ends.
void progress_add_deeds(Progress *progress, const RunOutcome *outcome, const Deeds *deeds);
// Once for each ranked run, in the order of their ending. `killer` is NULL unless it died.
void progress_add_run(Progress *progress, const RunOutcome *outcome, const Deeds *deeds,
                      const char *killer);

// The highest rank that such a run opens, which is 0 unless it won the dungeon.
int progress_difficulty_opened_by(const RunOutcome *outcome);

// All zero if there have been no such runs.
RunCount run_counts_find(const RunCounts *counts, const char *name);
// The most runs first, and of equals the first by name.
void run_counts_sort(RunCounts *counts);
