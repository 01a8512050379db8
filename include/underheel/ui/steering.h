// The halves of the controls that differ between the views.
#pragma once

#include "underheel/ui/controls.h"

// A direction's key has been pressed, or has repeated.
void steering_press_top_down(Controls *controls, const World *world, Direction way, bool fresh);
void steering_press_side(Controls *controls, const World *world, Direction way, bool fresh);
// The directions to hold for this tick.
Command steering_command_top_down(Controls *controls, const World *world);
Command steering_command_side(Controls *controls, const World *world);
// Whether running on that way would take the hero off a harmful drop, into a pit or onto spikes.
bool steering_at_lip_top_down(const World *world, Direction way);
bool steering_at_lip_side(const World *world, Direction way);

// Forgets any turn, too.
static inline void steering_run(Controls *controls, Command run) {
    controls->run = run;
    controls->turn = 0;
    controls->after_turn = 0;
}

static inline void steering_keep_turn(Controls *controls, Direction way) {
    controls->turn = command_towards(way);
    controls->turn_ticks = KEPT_TURN_TICKS;
    controls->after_turn = 0;
}

// `button` is one direction.
static inline Direction steering_way(Command button) {
    return (Direction)__builtin_ctz(button);
}

static inline bool steering_halts_at_lips(const Controls *controls) {
    return !controls->daring && controls->steering != STEERING_HOLD;
}

static inline bool steering_is_spiked(const World *world, Point tile) {
    return grid_tile(&world->grid, tile) == TILE_SPIKES && !hero_wears(world, GEAR_IRON_HEEL);
}

static inline bool steering_is_at_rest(const World *world) {
    return point_equals(hero_body(world)->at, hero_body(world)->was);
}
