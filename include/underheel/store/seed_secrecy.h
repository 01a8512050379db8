// Who may be shown a seed that a server keeps, and when.
#pragma once

#include "underheel/store/calendar.h"
#include "underheel/store/store.h"

// Whether this is a guest's daily, their ranked dungeon run that is not over, or a party's run
// that they gave up. It reads no file.
bool seed_may_be_secret(const Store *owner, const RunRecord *record);

// The days whose dungeon can still be played for a rank: today, and any with a suspended try.
// Start from {0}, and renew it for each listing, since the tries are looked up only once.
typedef struct {
    Period today;
    bool is_read;
    Buffer earlier; // Their dates, each followed by a space.
} OpenDays;

void open_days_renew(OpenDays *days);
void open_days_free(OpenDays *days);

// As seed_may_be_secret, but a daily's seed is told once its day is no longer open, and a
// party's once its run is over for all.
bool seed_is_secret(OpenDays *days, const Store *owner, const RunRecord *record);

// Whether the player has a ranked run to resume in this seed's dungeon.
bool seed_is_in_ranked_play(const Store *store, uint64_t seed);
// A dungeon is not shown to a guest who can still play it for a rank.
bool seed_may_be_seen(const Store *viewer, const char *today, uint64_t seed, Problem *problem);
