// The halves of the controls that differ between the views.
#pragma once

#include "underheel/ui/keyboard/controls.h"

// A direction's key has been pressed, or has repeated.
void steering_press_top_down(Controls *controls, Viewpoint viewpoint, Direction way, bool fresh);
void steering_press_side(Controls *controls, Viewpoint viewpoint, Direction way, bool fresh);
// The directions to hold for this tick.
Command steering_command_top_down(Controls *controls, Viewpoint viewpoint);
Command steering_command_side(Controls *controls, Viewpoint viewpoint);
// Whether running on that way would take the hero off a harmful drop, into a pit or onto spikes.
bool steering_at_hazard_top_down(Viewpoint viewpoint, Direction way);
bool steering_at_hazard_side(Viewpoint viewpoint, Direction way);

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

static inline bool steering_halts_at_hazards(const Controls *controls) {
    return !controls->may_enter_hazard && controls->steering != STEERING_HOLD;
}

static inline bool steering_is_spiked(Viewpoint viewpoint, Point tile) {
    return grid_tile(&viewpoint.world->grid, tile) == TILE_SPIKES &&
           !hero_has(viewpoint.hero, STAT_SPIKE_PROOF);
}

static inline bool steering_is_at_rest(Viewpoint viewpoint) {
    return point_equals(hero_body(viewpoint.hero)->at, hero_body(viewpoint.hero)->was);
}
