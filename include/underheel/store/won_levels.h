// The levels and packs that a player has won from the start, alone and with the monsters in.
#pragma once

#include "underheel/store/store.h"

// For a win that has no score, such as one in the editor.
void won_levels_note(const Store *store, uint64_t fingerprint);
// Whether it is noted, or has a best time at any pace. It may wait.
bool won_levels_has(const Store *store, uint64_t fingerprint);
