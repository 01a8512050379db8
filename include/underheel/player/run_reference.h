// Naming any run in the tables: "3" is one's own, and "ann/3" is Ann's third.
#pragma once

#include "underheel/base/phrase.h"
#include "underheel/store/scores.h"

typedef struct {
    PlayerFolder owner;
    int id;
} RunReference;

// After scores_find_runs. A player with no name goes by their key, which only the host is shown: a
// guest gets an empty phrase.
Phrase run_reference_of(const Store *viewer, const Score *score);
// Whether the word has that form.
bool run_reference_is_well_formed(const char *word);
// It looks for the player, but not for the run.
bool run_reference_parse(const Store *viewer, const char *word, RunReference *run,
                         Problem *problem);
// The same, and the run must be there.
bool run_reference_find(const Store *viewer, const char *word, RunReference *run, Problem *problem);
