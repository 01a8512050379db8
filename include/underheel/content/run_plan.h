// The floors of a run: which exit leads to what, and how much of everything each floor has.
#pragma once

#include "underheel/content/floor_events.h"
#include "underheel/content/modes.h"
#include "underheel/content/ranks.h"
#include "underheel/content/zones.h"

enum {
    FLOOR_COUNT = 16,
    SECRET_DEPTH = FLOOR_COUNT + 1,
    MAX_DEPTH = 9999, // Of a plunge.
    PLUNGE_STOREYS = 6,
    LAST_SHOP_DEPTH = 15,
    FORK_EXITS = 2,
    LAST_PATH = (1 << (FLOOR_COUNT - 1)) - 1,
};

typedef struct {
    int depth; // From 1.
    int stage; // From 0. A floor in several parts has a stage for each.
    int path;  // Bit N - 1 is set if the second exit was taken on floor N.
    Mode mode;
    int difficulty;
} FloorId;

typedef enum {
    ROLE_MAZE,
    ROLE_SHAFT,
    ROLE_LAIR,
} FloorRole;

// What a generated floor is for. The exit that leads to it says so.
typedef enum {
    FEATURE_CAGE, // A choice of three, behind a puzzle.
    FEATURE_SHOP,
    FEATURE_ELITE, // A champion has the key, and a choice of three waits by the exit.
    FEATURE_VAULT, // An altar and chests, behind traps.
    FEATURE_EVENT, // More hearts and coins, for the risk.
    FEATURE_COUNT,
} FloorFeature;

// Upper bounds: a crowded floor goes without its last few.
typedef struct {
    Point size;          // A maze's, in tiles: from 39x19 to 63x63 in steps of four.
    int storeys;         // A shaft's.
    int loners;          // Monsters on their own, apart from the key's carrier and those in vaults.
    int twisted_percent; // The chance of a twist for a procession or a loner, or a carrier's
                         // second.
    int swift_percent;   // The chance that one of those in corridors is also swift.
    int processions;
    int procession_length;
    int traps; // A maze: how many. A shaft: the percentage of its rooms' spikes that stay.
    int hearts;
    int chests; // In the open. Vaults and cracked walls hold more.
    int coins;  // A maze: how many in trails. A shaft: the percentage of rooms that keep theirs.
    int torch_seconds;
} FloorAmounts;

typedef struct {
    FloorId id; // With only those bits of the path that make a difference to this floor.
    ZoneKind zone;
    int depth_in_zone; // From 0.
    FloorRole role;
    View view;
    FloorFeature feature; // Unless it is a lair.
    FloorEvent event;
    MonsterKind boss; // A lair's.
    bool has_fork;
    bool is_lit; // A maze.
    FloorAmounts amounts;
} FloorPlan;

static inline bool floor_is_secret(FloorId floor) {
    return floor.mode == MODE_DUNGEON && floor.depth == SECRET_DEPTH;
}

// Whether it is one of the dungeon's usual floors.
static inline bool floor_is_usual(FloorId floor) {
    return floor.mode == MODE_DUNGEON && floor.depth != SECRET_DEPTH;
}

bool floor_exists(FloorId floor);
FloorPlan floor_plan(uint64_t seed, FloorId floor);
// Moves on to the next floor or stage, by the exit numbered 0 or 1. False after the last.
// It never leads to the secret floor.
bool floor_advance(FloorId *floor, int exit_index);

// The paths that give different floors at one depth and stage. Returns how many.
enum { FLOOR_MAX_VARIANTS = FORK_EXITS * FORK_EXITS };
int floor_variants(FloorId floor, FloorId variants[FLOOR_MAX_VARIANTS]);

const char *floor_feature_name(FloorFeature feature);
