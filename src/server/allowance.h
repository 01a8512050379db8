// Keeping a player's files within their share of the disk.
#pragma once

#include "underheel/store/store.h"

typedef struct {
    int64_t room_bytes; // Not positive if nothing more can go, and they are still over.
    bool has_removed;
} Allowance;

// Near the cap it removes films, oldest first, and then finished runs, least prized first. It keeps
// every suspended run's save and recording. None of the player's runs may be in play.
Allowance allowance_make_room(const Store *store, int64_t cap_bytes);
int64_t allowance_run_bytes(const Store *store, int run_id);
