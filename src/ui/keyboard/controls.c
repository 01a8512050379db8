#include "underheel/ui/keyboard/controls.h"

#include "ui/keyboard/steering.h"

static bool is_side_view(const World *world) {
    return world->grid.view == VIEW_SIDE;
}

void controls_clear(Controls *controls) {
    *controls = (Controls){.steering = controls->steering, .presence = controls->presence};
}

// A hero who falls or comes back does so at a stand.
static void follow_presence(Controls *controls, const Hero *hero) {
    if (controls->presence != hero->presence) {
        controls->presence = hero->presence;
        controls_clear(controls);
    }
}

static bool is_halted_at_hazard(Viewpoint viewpoint, Direction way) {
    return hero_is_in_play(viewpoint.hero) && steering_is_at_rest(viewpoint) &&
           (is_side_view(viewpoint.world) ? steering_at_hazard_side(viewpoint, way)
                                          : steering_at_hazard_top_down(viewpoint, way));
}

static void steer(Controls *controls, Viewpoint viewpoint, Direction way, bool fresh) {
    if (!hero_is_in_play(viewpoint.hero)) {
        steering_run(controls, command_towards(way));
    } else if (is_side_view(viewpoint.world)) {
        steering_press_side(controls, viewpoint, way, fresh);
    } else {
        steering_press_top_down(controls, viewpoint, way, fresh);
    }
}

static void press_direction(Controls *controls, Viewpoint viewpoint, Keystroke stroke,
                            Direction way) {
    const bool fresh = stroke.press == PRESS_FRESH;
    const bool mid_step =
        controls->step_ticks > 0 ||
        (!is_side_view(viewpoint.world) && !body_is_on_centre(hero_body(viewpoint.hero)));
    if (!fresh && (stroke.shift ? mid_step : (controls->held & command_towards(way)) != 0)) {
        return;
    }
    const bool starts_afresh =
        stroke.shift || controls->step_ticks > 0 || controls->steering == STEERING_STEP;
    if (starts_afresh) {
        steering_run(controls, 0);
    }
    controls->step_ticks = stroke.shift ? RUN_TICKS_PER_TILE : 0;
    controls->may_enter_hazard =
        fresh ? is_halted_at_hazard(viewpoint, way) : controls->may_enter_hazard;
    if (controls->steering == STEERING_HOLD && !stroke.shift) {
        controls->held |= command_towards(way);
        controls->held_keys[way] = stroke.physical_key;
        controls->unseen |= command_towards(way);
        controls->released &= ~command_towards(way);
    }
    steer(controls, viewpoint, way, fresh);
}

// Whether a repeat that was taken for a press would cost the player something.
static bool needs_certainty(Viewpoint viewpoint, Action action) {
    Direction way;
    if (action_direction(action, &way)) {
        return is_halted_at_hazard(viewpoint, way) ||
               (is_side_view(viewpoint.world) && !direction_is_horizontal(way));
    }
    const Runner *runner = &viewpoint.hero->runner;
    const bool airborne =
        is_side_view(viewpoint.world) && !runner->body.on_ground && !runner->climbing;
    return action == ACTION_ACT || (action == ACTION_JUMP && airborne);
}

static void press_button(Controls *controls, Viewpoint viewpoint, Action action) {
    const bool ends_step = controls->steering == STEERING_STEP && action != ACTION_JUMP &&
                           hero_body(viewpoint.hero)->on_ground;
    if (action == ACTION_STOP || ends_step) {
        const Command taps = controls->taps;
        controls_clear(controls);
        controls->taps = taps;
    }
    static const Command buttons[ACTION_COUNT] = {[ACTION_JUMP] = BUTTON_JUMP,
                                                  [ACTION_ACT] = BUTTON_ACT,
                                                  [ACTION_USE] = BUTTON_USE,
                                                  [ACTION_POINT] = BUTTON_POINT};
    controls->taps |= buttons[action];
}

static void apply(Controls *controls, Viewpoint viewpoint, Keystroke stroke) {
    Direction way;
    if (action_direction(stroke.action, &way)) {
        press_direction(controls, viewpoint, stroke, way);
    } else if (stroke.press == PRESS_FRESH) {
        press_button(controls, viewpoint, stroke.action);
    }
}

static void apply_ambiguous_press(Controls *controls, Viewpoint viewpoint) {
    Keystroke stroke = controls->ambiguous_press;
    controls->ambiguous_press = (Keystroke){0};
    stroke.press = PRESS_FRESH;
    apply(controls, viewpoint, stroke);
}

void controls_press(Controls *controls, Viewpoint viewpoint, Keystroke stroke) {
    follow_presence(controls, viewpoint.hero);
    if (controls->ambiguous_press.press == PRESS_AMBIGUOUS &&
        controls->ambiguous_press.key != stroke.key) {
        apply_ambiguous_press(controls, viewpoint);
    }
    controls->ambiguous_press = (Keystroke){0};
    if (stroke.press == PRESS_AMBIGUOUS) {
        if (needs_certainty(viewpoint, stroke.action)) {
            controls->ambiguous_press = stroke;
            return;
        }
        stroke.press = PRESS_FRESH;
    }
    apply(controls, viewpoint, stroke);
}

void controls_release(Controls *controls, Action action, Key physical_key) {
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        if (action == action_towards(way) ||
            (physical_key != 0 && physical_key == controls->held_keys[way])) {
            controls->released |= controls->held & command_towards(way);
        }
    }
}

// A released key gives way to any other that is still down.
static void let_go(Controls *controls, const World *world) {
    const Command released = controls->released & ~controls->unseen;
    controls->unseen = 0;
    if (released == 0) {
        return;
    }
    controls->held &= ~released;
    controls->released &= ~released;
    controls->turn &= ~released;
    controls->after_turn &= ~released;
    if ((controls->run & controls->held) != 0 || controls->step_ticks > 0) {
        return;
    }
    const Command across = controls->held & BUTTONS_ACROSS;
    const Command others =
        is_side_view(world) && controls->presence == PRESENCE_IN_PLAY ? across : controls->held;
    steering_run(controls, others != 0 ? command_towards(command_direction(others)) : 0);
}

static void age_turn(Controls *controls) {
    if (controls->turn != 0 && (controls->turn & controls->held) == 0 &&
        --controls->turn_ticks == 0) {
        steering_run(controls, controls->run);
    }
}

// Nothing stops a spirit, so it simply goes the way that it was last sent.
static Command steering_command_spirit(Controls *controls) {
    const Command run = controls->run;
    if (controls->step_ticks > 0 && --controls->step_ticks == 0) {
        steering_run(controls, 0);
    }
    return run;
}

static Command steering_command(Controls *controls, Viewpoint viewpoint) {
    if (!hero_is_in_play(viewpoint.hero)) {
        return steering_command_spirit(controls);
    }
    return is_side_view(viewpoint.world) ? steering_command_side(controls, viewpoint)
                                         : steering_command_top_down(controls, viewpoint);
}

Command controls_command(Controls *controls, Viewpoint viewpoint) {
    follow_presence(controls, viewpoint.hero);
    if (controls->ambiguous_press.press == PRESS_AMBIGUOUS &&
        controls->ambiguous_press.wait_ticks-- == 0) {
        apply_ambiguous_press(controls, viewpoint);
    }
    let_go(controls, viewpoint.world);
    const Command directions = steering_command(controls, viewpoint);
    const Command command = directions | controls->taps;
    controls->taps = 0;
    age_turn(controls);
    return command;
}
