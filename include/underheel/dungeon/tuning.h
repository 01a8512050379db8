// How much of everything each floor has. The balance of a run is set here.
#pragma once

#include "underheel/content/zones.h"

// Amounts are upper bounds: a crowded floor goes without its last few.
typedef struct {
    // Top-down: in tiles, from 39x19 to 63x63 in steps of four. A shaft: y is its storeys.
    Point size;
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
