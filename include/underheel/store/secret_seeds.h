// The seeds that a server keeps to itself, so that no ranked run can be rehearsed.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/base/phrase.h"
#include "underheel/store/run_record.h"
#include "underheel/store/store.h"

// The server's dungeon for that day or week. It is drawn when first asked for, and then kept, so
// that no day's seed tells anything of another's.
bool secret_seed_of_day(const char *root, const char *date, uint64_t *seed, Problem *problem);
// The same, but false if none has been drawn.
bool secret_seed_peek(const char *root, const char *period, uint64_t *seed);
bool secret_seed_choose(const char *root, const char *period, uint64_t seed, Problem *problem);
// The flag that says a player has used their one try.
Phrase secret_seed_try_flag(const char *period);

// Whether this is a guest's daily, their ranked dungeon run that is not over, or a party's run
// that they gave up. It reads no file.
bool seed_may_be_secret(const Store *owner, const RunRecord *record);

// The days whose dungeon can still be played for a rank: today, and any with a suspended try.
// Start from {0}, with `today` set. It serves one listing, since the tries are looked up only once.
typedef struct {
    char today[DATE_SIZE];
    bool is_read;
    Buffer earlier; // Their dates, each followed by a space.
} OpenDays;

// As seed_may_be_secret, but a daily's seed is told once its day is no longer open, and a
// party's once its run is over for all.
bool seed_is_secret(OpenDays *days, const Store *owner, const RunRecord *record);
void open_days_free(OpenDays *days);

// Whether the player has a ranked run to resume in this seed's dungeon.
bool seed_is_in_ranked_play(const Store *store, uint64_t seed);
// A dungeon is not shown to a guest who can still play it for a rank.
bool seed_may_be_seen(const Store *viewer, const char *today, uint64_t seed, Problem *problem);
