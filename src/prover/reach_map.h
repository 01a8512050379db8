// The part of finding a Reach that both views share: what each tile may be, and what follows from
// the hero's getting there.
#pragma once

#include "prover/reach.h"

typedef struct {
    const Simulation *simulation;
    Grants grants;
    Budget *budget;
    bool stops_on_arrival;
    bool is_full;       // It may take no more memory.
    bool has_arrived;   // But for any coins.
    bool *missed_coins; // By grid_index, if the goal needs them. Otherwise NULL.
    Reach reach;

    uint8_t *bonuses;     // Those granted, and CELL_MAY_CHANGE for what the hero may have changed.
    Point *changed_tiles; // Those that reach_map_take_change has yet to give.
    int changed_count;
    bool has_met_track[PLATFORMS_MAX]; // The hero may have touched the loot that it carries.
} ReachMap;

ReachMap reach_map_create(const Simulation *simulation, Grants grants, Budget *budget);
// Frees all but the answer.
Reach reach_map_finish(ReachMap *map);
// Whether there is no need, or no means, to go on.
bool reach_map_is_done(const ReachMap *map);

// Notes that the hero's centre may be in a tile, which may be in the sky.
void reach_map_visit(ReachMap *map, Point tile, KeySet missing_keys);
// Notes that a tile may bear the hero's weight. Top-down view has no need to: there a crumbled tile
// is only a pit, so it never helps.
void reach_map_stand_on(ReachMap *map, Point tile);
// Gives a tile that visits have let change. Moves past it must be tried again. False if none.
bool reach_map_take_change(ReachMap *map, Point *tile);

// Each takes any tile, inside the grid or not.
bool reach_map_has_bonus(const ReachMap *map, Point tile, CellBonus bonus);
bool reach_map_must_be_solid(const ReachMap *map, Point tile);
bool reach_map_may_be_solid(const ReachMap *map, Point tile);
// A trap that the hero may not tread.
bool reach_map_is_barred_trap(const ReachMap *map, Point tile);
// An exit that a hero with every key cannot pass.
bool reach_map_ends_level(const ReachMap *map, Point tile);
KeySet reach_map_keys_at(const ReachMap *map, Point tile);
