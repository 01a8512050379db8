// The end of a party's run, for the members who were not there.
#pragma once

#include <stdint.h>

#include "underheel/store/store.h"

// Brings their copies to the same end, and files their scores. This process must not be playing any
// run.
void party_ending_finish_copies(const Store *store, uint64_t party_id);
