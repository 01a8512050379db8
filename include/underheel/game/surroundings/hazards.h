// What a floor does on its own clock: vents, lava, falling rocks and clockwork doors.
#pragma once

#include "underheel/game/tick.h"

enum {
    VENT_CYCLE_TICKS = 4 * TICKS_PER_SECOND,
    VENT_SMOKE_TICKS = 20,
    VENT_FIRE_TICKS = TICKS_PER_SECOND,
    CLOCKWORK_TICKS = 4 * TICKS_PER_SECOND, // Between two swings of a door.
};

typedef enum {
    VENT_COLD,
    VENT_SMOKING,
    VENT_BURNING,
} VentState;

// All of a floor's vents keep time together.
VentState hazards_vent_state(const World *world);
// The top row that lava covers after this many more ticks, or the grid's height if there is none.
int hazards_lava_row(const World *world, int ticks_ahead);
// Whether the last swing of the clockwork, after this many more ticks, opens a door here or shuts
// it.
bool hazards_swing_opens(const World *world, Point tile, int ticks_ahead);
void hazards_step(Tick tick);
