// The floors of a run, in order, and how much of everything each has. The balance is set here.
#pragma once

#include "underheel/content/zones.h"

enum { FLOOR_COUNT = 16 };

typedef struct {
    int depth; // From 1 to FLOOR_COUNT.
    int stage; // From 0. A floor in several parts has a stage for each.
} FloorId;

typedef enum {
    ROLE_MAZE,
    ROLE_SHAFT,
    ROLE_MARKET, // A maze with a shop.
    ROLE_LAIR,
} FloorRole;

// Amounts are upper bounds: a crowded floor goes without its last few.
typedef struct {
    FloorId id;
    ZoneKind zone;
    FloorRole role;
    const char *lair; // Its file in levels/lairs. A lair has none of the rest.

    Point size;   // A maze's, in tiles: from 39x19 to 63x63 in steps of four.
    int storeys;  // A shaft's.
    int monsters; // Apart from those that live in vaults.
    int traps;    // A maze: how many. A shaft: the percentage of its rooms' spikes that stay.
    int hearts;
    int chests; // In the open. Vaults and cracked walls hold more.
    int coins;  // A maze: how many in trails. A shaft: the percentage of rooms that keep theirs.
    int torch_seconds;
    bool has_altar;
} FloorPlan;

// NULL if a run has no such floor.
const FloorPlan *floor_plan(FloorId floor);
// Moves on to the next floor or stage. False after the last.
bool floor_advance(FloorId *floor);
// The depth of a zone's first floor.
int zone_first_depth(ZoneKind zone);
