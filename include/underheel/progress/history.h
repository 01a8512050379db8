// What one hero has done in a run, as told by its events. It is kept beside the world, so that it
// changes no hash and no play.
#pragma once

#include "underheel/game/viewpoint.h"
#include "underheel/progress/deeds.h"

enum {
    HISTORY_MAX_FLOORS = 20, // A whole dungeon. A longer run keeps its last ones.
    FLOOR_TITLE_SIZE = 24,
};

typedef struct {
    int depth;
    int stage;
    ZoneKind zone;
    View view;
    bool is_lair;
    bool is_torch_out; // These two are as of the last whole tick there.
    bool is_on_last_heart;
    char title[FLOOR_TITLE_SIZE]; // Its feature, its event or its boss.
    int64_t first_score;
    int64_t score; // Gained there.
    int64_t ticks;
    int kills; // All that the hero had a part in.
    int hits;  // Taken, whether or not they cost a heart.
    int best_chain;
    BitWord gear[BIT_SET_WORDS(GEAR_KIND_COUNT)]; // Taken there.
} FloorNote;

typedef struct {
    int air_stomps; // Since the hero last stood or climbed.
    int gear_kills; // Each soon after the one before.
    int64_t gear_kill_tick;
} Streaks;

// Start from {0}.
typedef struct {
    Deeds deeds;
    BitWord earned_feats[BIT_SET_WORDS(FEAT_COUNT)]; // Those that were new to the player.
    Streaks streaks;
    int floor_count;
    FloorNote floors[HISTORY_MAX_FLOORS];
} RunHistory;

// All but the deeds, which are stored in the run's record.
extern const Field run_history_fields[];

// Takes up a world that no observed tick led to: a new run, a resumed one or an edited one.
void history_follow(RunHistory *history, Viewpoint viewpoint);
// Takes in a tick. With no events it costs next to nothing.
void history_observe(RunHistory *history, Viewpoint viewpoint, const Events *events);
