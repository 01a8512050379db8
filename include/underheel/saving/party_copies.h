// Each member's copy of a party's run, which is stored as any other run is.
#pragma once

#include "underheel/store/run_record.h"
#include "underheel/store/store.h"

// The id of the player's suspended copy for that seat, or 0.
int party_copies_find(const Store *store, uint64_t party_id, int seat);

// Terminals that share a data folder have their copies side by side. If this run is one whose seat
// is in use, it gives another of the same party whose seat is not. Otherwise it gives `id`.
int party_copies_prefer_free(const Store *store, int id);

// For a party whose run has ended: brings the copies of those who were not there to the same end,
// and files their scores. This process must not be playing any run.
void party_copies_finish(const Store *store, uint64_t party_id);
