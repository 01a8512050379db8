// The hunt: one maze with no exit, which refills until the time is up.
#pragma once

#include "underheel/game/tick.h"

enum {
    HUNT_WAVES = 5,
    HUNT_WAVE_TICKS = 60 * TICKS_PER_SECOND,
    HUNT_TICKS = HUNT_WAVES * HUNT_WAVE_TICKS,
};

// Makes a hunting ground of the floor that has just been entered.
void hunt_mode_enter(World *world);
// Ends the run once the time is up.
void hunt_mode_step(Tick tick);

static inline int hunt_mode_ticks_left(const World *world) {
    return world->floor.tick < HUNT_TICKS ? HUNT_TICKS - (int)world->floor.tick : 0;
}

// From 1.
static inline int hunt_mode_wave(const World *world) {
    return int_min((int)(world->floor.tick / HUNT_WAVE_TICKS) + 1, HUNT_WAVES);
}
