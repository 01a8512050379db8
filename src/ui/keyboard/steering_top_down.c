// Steering in corridors: turns pressed early or a little late, and the halt before a pit or spikes.
#include "ui/keyboard/steering.h"
#include "underheel/physics/collision.h"

// The tile centre at which the hero will next choose a way.
static Point next_junction(const Body *body) {
    const int units = body_is_on_centre(body) ? 0 : body_units_to_centre(body);
    return tile_under(point_step(body->at, body->facing, units));
}

static bool is_open(const World *world, Point from_tile, Direction way) {
    return !grid_is(&world->grid, point_step(from_tile, way, 1), BLOCKS_HERO);
}

static bool leads_to_harm(Viewpoint viewpoint, Point from_tile, Direction way) {
    const Point tile = point_step(from_tile, way, 1);
    return check_fall(&viewpoint.world->grid, tile, BLOCKS_HERO) ||
           steering_is_spiked(viewpoint, tile);
}

static bool is_clear(Viewpoint viewpoint, Point from_tile, Direction way) {
    return is_open(viewpoint.world, from_tile, way) && !leads_to_harm(viewpoint, from_tile, way);
}

bool steering_at_hazard_top_down(Viewpoint viewpoint, Direction way) {
    const Point tile = hero_tile(viewpoint.hero);
    return body_is_on_centre(hero_body(viewpoint.hero)) && leads_to_harm(viewpoint, tile, way) &&
           !steering_is_spiked(viewpoint, tile);
}

// The screen still shows the hero at a turning for a moment after they have passed it, so a press
// counts for up to a tile. Past the half, it is more likely meant for a turning that is as near.
static bool just_missed(Viewpoint viewpoint, Direction way) {
    const Body *body = hero_body(viewpoint.hero);
    const Point ahead = next_junction(body);
    const bool is_past_half =
        body_is_on_centre(body) || body_units_to_centre(body) < HALF_TILE_UNITS;
    const Point beyond = point_step(ahead, body->facing, 1);
    const bool turning_follows = is_open(viewpoint.world, ahead, way) ||
                                 (is_past_half && is_open(viewpoint.world, ahead, body->facing) &&
                                  is_open(viewpoint.world, beyond, way));
    return !point_equals(body->at, body->was) && !turning_follows &&
           direction_is_horizontal(way) != direction_is_horizontal(body->facing) &&
           is_clear(viewpoint, point_step(ahead, body->facing, -1), way);
}

static void take_turn_if_made(Controls *controls, Viewpoint viewpoint) {
    const Command after_turn = controls->after_turn;
    if (controls->turn == command_towards(hero_body(viewpoint.hero)->facing)) {
        steering_run(controls, controls->turn);
        if (after_turn != 0) {
            steering_keep_turn(controls, command_direction(after_turn));
        }
    }
}

void steering_press_top_down(Controls *controls, Viewpoint viewpoint, Direction way, bool fresh) {
    take_turn_if_made(controls, viewpoint);
    const Body *body = hero_body(viewpoint.hero);
    const Command button = command_towards(way);
    const bool carries_on = controls->run != 0 && !controls->may_enter_hazard;
    if (carries_on &&
        direction_is_horizontal(way) != direction_is_horizontal(command_direction(controls->run))) {
        if (fresh && just_missed(viewpoint, way)) {
            controls->run = command_towards(direction_opposite(body->facing));
        }
        steering_keep_turn(controls, way);
    } else if (carries_on && controls->turn != 0 &&
               is_clear(viewpoint, next_junction(body), command_direction(controls->turn))) {
        controls->after_turn = button;
    } else {
        steering_run(controls, button);
    }
}

// Whether a hop is on its way that will put the hero down safely on the far side.
static bool will_hop(const Controls *controls, Viewpoint viewpoint, Direction way) {
    const Runner *runner = &viewpoint.hero->runner;
    const bool presses = (controls->taps & BUTTON_JUMP) != 0;
    const bool armed = runner->hop_armed_ticks > RUN_TICKS_PER_TILE ||
                       (presses && runner_hop_is_ready(runner, hero_perks(viewpoint.hero)));
    return armed && is_clear(viewpoint, point_step(hero_tile(viewpoint.hero), way, 1), way);
}

static Command unless_halted(const Controls *controls, Viewpoint viewpoint, Command button) {
    const bool halts = button != 0 && steering_halts_at_hazards(controls) &&
                       steering_at_hazard_top_down(viewpoint, command_direction(button)) &&
                       !will_hop(controls, viewpoint, command_direction(button));
    return halts ? 0 : button;
}

static bool can_go(const Controls *controls, Viewpoint viewpoint, Command button) {
    return unless_halted(controls, viewpoint, button) != 0 &&
           is_open(viewpoint.world, hero_tile(viewpoint.hero), command_direction(button));
}

Command steering_command_top_down(Controls *controls, Viewpoint viewpoint) {
    take_turn_if_made(controls, viewpoint);
    const Body *body = hero_body(viewpoint.hero);
    const bool on_centre = body_is_on_centre(body);
    if (on_centre && controls->turn != 0 && !can_go(controls, viewpoint, controls->run) &&
        !can_go(controls, viewpoint, controls->turn) && controls->held == 0) {
        // There is nowhere to carry the turn to, so the hero faces that way, or waits at its
        // hazard.
        steering_run(controls, controls->turn);
    }
    const bool turns = on_centre && can_go(controls, viewpoint, controls->turn);
    const Command command =
        turns ? controls->turn : unless_halted(controls, viewpoint, controls->run);
    controls->may_enter_hazard = false;

    const bool reverses = controls->run == command_towards(direction_opposite(body->facing));
    if (controls->step_ticks > 0 && (on_centre || reverses)) {
        // The hero finishes a tile unaided. A halted step stays, for a hop to carry on.
        controls->step_ticks = command != 0 ? 0 : controls->step_ticks;
        steering_run(controls, command != 0 ? 0 : controls->run);
    }
    return command;
}
