// Each member's copy of a party's run, which is stored as any other run is.
#pragma once

#include <stdint.h>

#include "underheel/store/run_record.h"
#include "underheel/store/store.h"

typedef struct {
    Membership *all; // Release it with free().
    int count;
} Memberships;

// Those of the player's suspended copies.
Memberships copies_list(const Store *store);

// The id of the player's suspended copy for that seat, or 0.
int copies_find(const Store *store, uint64_t party_id, int seat);

// Terminals that share a data folder have their copies side by side. If this run is one whose seat
// is in use, it gives another of the same party whose seat is not. Otherwise it gives `id`.
int copies_prefer_free(const Store *store, int id);

// For a copy that is over, or deleted: its member leaves for good. The party is removed once nobody
// can come back to it.
void copies_note_ended(const char *root, uint64_t party_id, int seat);

// For a copy that is now in this store's folder: the seat is that player's, and no other's.
bool copies_note_moved(const Store *store, uint64_t party_id, int seat, Problem *problem);
