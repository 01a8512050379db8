// Taking scores out of the tables for good, and locking the tables.
#pragma once

#include "underheel/store/scores.h"

// Each files what is pending first.
// The latest score of the player's that has this run number. A party's goes for all its members.
bool strike_run(const Store *owner, int run_id, Score *struck, Problem *problem);
// All of the player's. The other members of a party keep their copies.
bool strike_player(const Store *owner, int *count, Problem *problem);

// No score is filed until the work returns. Those that come meanwhile wait in unfiled/. The lock
// ends early if this process closes any descriptor of scores.sqlite.
bool scores_while_locked(const Store *store, bool (*work)(void *context, Problem *problem),
                         void *context, Problem *problem);
