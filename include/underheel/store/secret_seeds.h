// The seeds that a server keeps to itself, so that no ranked run can be rehearsed.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/base/phrase.h"
#include "underheel/store/run_record.h"
#include "underheel/store/store.h"

// The server's dungeon for that day or week. It is drawn when first asked for, and then kept, so
// that no day's seed tells anything of another's.
bool secret_seed_of_period(const char *root, const char *period, uint64_t *seed, Problem *problem);
// The same, but false if none has been drawn.
bool secret_seed_peek(const char *root, const char *period, uint64_t *seed);
bool secret_seed_choose(const char *root, const char *period, uint64_t seed, Problem *problem);
// The flag that says a player has used their one try.
Phrase secret_seed_try_flag(const char *period);
