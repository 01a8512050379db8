// Steering in shafts: running, ladders, drops, and the halt at a harmful ledge or spikes.
#include "ui/keyboard/steering.h"
#include "underheel/physics/collision.h"

enum {
    LONGEST_FORESEEN_FALL_TICKS = 10 * TICKS_PER_SECOND,
    LADDER_REACH_AHEAD_UNITS = TILE_UNITS,
    LADDER_REACH_UNITS = HALF_TILE_UNITS,
    LADDER_TOP_REACH_TICKS = 6,
};

static RunnerEvents try_step(Runner *runner, Viewpoint viewpoint, Command command) {
    return runner_step(runner, &viewpoint.world->grid, command, hero_perks(viewpoint.hero));
}

static bool nears_edge(Viewpoint viewpoint, const Body *body, Direction way) {
    const Point toe = point_step(body->at, way, body->half.x + RUN_SPEED - 1);
    return check_fall_ahead(&viewpoint.world->grid, body, way, RUN_SPEED, BLOCKS_MONSTER) ||
           steering_is_spiked(viewpoint, tile_under(toe));
}

// Runs a copy of the hero on, until it is harmed or safely down.
bool steering_at_hazard_side(Viewpoint viewpoint, Direction way) {
    Runner runner = viewpoint.hero->runner;
    if (!runner.body.on_ground || !direction_is_horizontal(way) ||
        !nears_edge(viewpoint, &runner.body, way) ||
        steering_is_spiked(viewpoint, hero_tile(viewpoint.hero))) {
        return false;
    }
    for (int tick = 0; tick < LONGEST_FORESEEN_FALL_TICKS; tick++) {
        const RunnerEvents events = try_step(&runner, viewpoint, command_towards(way));
        const Body *body = &runner.body;
        if ((events & RUNNER_FELL) != 0 ||
            ((events & RUNNER_TROD_TRAP) != 0 && steering_is_spiked(viewpoint, body_tile(body)))) {
            return true;
        }
        if ((events & (RUNNER_LANDED | RUNNER_SPRUNG | RUNNER_JUMPED)) != 0 ||
            point_equals(body->at, body->was) ||
            (body->on_ground && !nears_edge(viewpoint, body, way))) {
            break;
        }
    }
    return false;
}

static bool has_ladder(const World *world, Point at) {
    return grid_is(&world->grid, tile_under(at), TILE_IS_CLIMBABLE);
}

static bool can_climb(Viewpoint viewpoint, Direction way) {
    const Body *body = hero_body(viewpoint.hero);
    const Point foot = {body->at.x, body_feet(body) - (way == DIRECTION_UP ? 1 : 0)};
    return has_ladder(viewpoint.world, foot) ||
           (way == DIRECTION_UP && has_ladder(viewpoint.world, body->at));
}

// The way to a ladder that the player must have meant, or 0.
static Command way_to_ladder(const Controls *controls, Viewpoint viewpoint) {
    const Body *body = hero_body(viewpoint.hero);
    const Direction ways[] = {body->facing, direction_opposite(body->facing)};
    for (int i = 0; i < 2 && body->on_ground; i++) {
        const Command button = command_towards(ways[i]);
        const int reach = controls->run == button ? LADDER_REACH_AHEAD_UNITS : LADDER_REACH_UNITS;
        if (has_ladder(viewpoint.world, point_step(body->at, ways[i], reach))) {
            return button;
        }
    }
    return 0;
}

static void press_up(Controls *controls, Viewpoint viewpoint, bool fresh) {
    const Command approach = way_to_ladder(controls, viewpoint);
    if (can_climb(viewpoint, DIRECTION_UP)) {
        steering_run(controls, BUTTON_UP);
    } else if (fresh && approach != 0 && controls->step_ticks == 0) {
        controls->run = approach;
        steering_keep_turn(controls, DIRECTION_UP);
    } else if (fresh) {
        controls->taps |= BUTTON_JUMP;
    }
}

// The first press stops a run, so that stopping on a platform does not drop through it.
static void press_down(Controls *controls, Viewpoint viewpoint, bool fresh) {
    const bool stops_run = (controls->run & BUTTONS_ACROSS) != 0 &&
                           hero_body(viewpoint.hero)->on_ground && !steering_is_at_rest(viewpoint);
    if (can_climb(viewpoint, DIRECTION_DOWN)) {
        steering_run(controls, BUTTON_DOWN);
        return;
    }
    steering_run(controls, 0);
    controls->taps |= fresh && !stops_run ? BUTTON_DOWN : 0U;
}

void steering_press_side(Controls *controls, Viewpoint viewpoint, Direction way, bool fresh) {
    if (way == DIRECTION_UP) {
        press_up(controls, viewpoint, fresh);
    } else if (way == DIRECTION_DOWN) {
        press_down(controls, viewpoint, fresh);
    } else if ((controls->run & BUTTONS_VERTICAL) != 0 && viewpoint.hero->runner.climbing) {
        steering_keep_turn(controls, way);
    } else {
        steering_run(controls, command_towards(way));
    }
}

// Leaving a ladder beside a wall, or just short of its top, would only be a fall.
static bool should_climb_on(const Controls *controls, Viewpoint viewpoint) {
    Runner runner = viewpoint.hero->runner;
    const Point aside = direction_offset(command_direction(controls->turn), RUN_SPEED);
    if (sweep_box(&viewpoint.world->grid, &runner.body, aside, TILE_IS_SOLID).stopped_x) {
        return true;
    }
    for (int tick = 0; tick < LADDER_TOP_REACH_TICKS && runner.climbing; tick++) {
        try_step(&runner, viewpoint, controls->run);
    }
    return runner.body.on_ground;
}

static bool can_turn(const Controls *controls, Viewpoint viewpoint) {
    if (controls->turn == BUTTON_UP) {
        return can_climb(viewpoint, DIRECTION_UP);
    }
    return !viewpoint.hero->runner.climbing || !should_climb_on(controls, viewpoint);
}

static bool halts(Controls *controls, Viewpoint viewpoint) {
    const Runner *runner = &viewpoint.hero->runner;
    if ((controls->run & BUTTONS_ACROSS) == 0 ||
        !steering_at_hazard_side(viewpoint, command_direction(controls->run))) {
        controls->may_enter_hazard = false;
        return false;
    }
    const bool leaps = (controls->taps & BUTTON_JUMP) != 0 || runner->jump_buffer_ticks > 1;
    return steering_halts_at_hazards(controls) && !leaps;
}

Command steering_command_side(Controls *controls, Viewpoint viewpoint) {
    if (controls->turn != 0 && can_turn(controls, viewpoint)) {
        steering_run(controls, controls->turn);
    }
    if ((controls->run & BUTTONS_VERTICAL) != 0 &&
        ((controls->taps & BUTTON_JUMP) != 0 ||
         !can_climb(viewpoint, command_direction(controls->run)))) {
        steering_run(controls, controls->turn);
    }
    const Command command = halts(controls, viewpoint) ? 0 : controls->run;
    // A step ends even if it is halted, or a later jump would carry just past the hazard.
    if (controls->step_ticks > 0 && --controls->step_ticks == 0) {
        steering_run(controls, 0);
    }
    return command;
}
