// How much of everything each floor has. The balance of a run is set here.
#pragma once

#include "underheel/content/zones.h"

// Amounts are upper bounds: a crowded floor goes without its last few.
typedef struct {
    Point size; // Top-down: tiles, four times a number and three more. A shaft: its storeys, as y.
    int monsters; // Apart from those that live in vaults.
    int traps;    // Top-down: how many. A shaft: the percentage of its rooms' spikes that stay.
    int hearts;
    int chests; // In the open. Vaults and cracked walls hold more.
    int coins;  // Top-down: how many in trails. A shaft: the percentage of rooms that keep theirs.
    int torch_seconds;
    bool has_altar;
} Tuning;

// For a floor that is not a lair.
const Tuning *tuning_for(FloorId floor);
