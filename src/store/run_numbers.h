// Remembering the highest number that a player's runs have had, so that none is given twice.
#pragma once

#include "underheel/store/store.h"

// Counts deleted runs too. 0 for a new player.
int run_numbers_highest(const Store *store);
// It needs no room on the disk but a name.
void run_numbers_note(const Store *store, int run_id);
