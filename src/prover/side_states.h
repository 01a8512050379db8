// A set of the hero's states in side view, which remembers those that have yet to be moved on from.
#pragma once

#include "prover/strip.h"
#include "underheel/physics/side_view.h"

enum {
    HEIGHT_UNITS = GRAVITY / 2, // Every y and every speed is a multiple of this.
    MOST_AIR_JUMPS = 2,
    SKY_ROWS = 16, // More than a spring and every jump rise above the top row.
};

typedef struct {
    bool on_ground; // If so, the rest is 0.
    int fall_speed;
    int grace_ticks; // On how many more ticks a jump counts as one from the ground.
    int air_jumps_used;
} VerticalState;

// States that differ only in x.
typedef struct {
    Positions positions;
    int strip; // Counted from the left.
    int y;
    VerticalState motion;
    KeySet missing_keys;
} States;

typedef struct SideStates SideStates;

SideStates *side_states_create(const Grid *grid);
void side_states_free(SideStates *set);
// `states->y` is in the grid or the sky.
void side_states_add(SideStates *set, const States *states);
// Gives some states of which at least one is new, or false if none is.
bool side_states_take(SideStates *set, States *states);
// Whether it has taken all the memory that it should.
bool side_states_is_full(const SideStates *set);
// Makes new again every state whose next move could meet the tile.
void side_states_retry_near(SideStates *set, Point tile);
