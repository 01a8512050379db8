// Keeping a player's files within their share of the disk.
#pragma once

#include "underheel/store/run_record.h"
#include "underheel/store/store.h"

// A run gets at least one part in this many of the cap to grow in, if it can be had.
enum { QUOTA_ROOM_DIVISOR = 4 };

typedef struct {
    int64_t room_bytes; // Not positive if the player is over the cap with nothing to remove.
    bool has_removed;   // Finished runs, and not only films.
} Quota;

// Near the cap it removes films, oldest first, and then finished runs, lowest score first. It keeps
// every suspended run's save and recording. None of the player's runs may be in play.
Quota quota_make_room(const Store *store, int64_t cap_bytes);
// The same, but only as far as it takes to store so many more bytes, and not at all if the player's
// levels alone leave no room for them. `may_remove` is false while a run is in play.
Quota quota_make_room_for(const Store *store, int64_t cap_bytes, int64_t bytes, bool may_remove);
// Those in their levels folder, and those that they have published.
bool quota_is_mostly_levels(const Store *store, int64_t cap_bytes);
// With an equal share of its party's files, which also counts towards the cap.
int64_t quota_run_bytes(const Store *store, const RunRecord *run);
