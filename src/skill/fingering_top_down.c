// Keys in corridors. A turn is pressed ahead of its junction, for the latch to keep.
#include "skill/fingering.h"
#include "underheel/physics/collision.h"

// The middle of the ticks in which a key takes effect at the next centre, and not the last.
enum { MID_TILE_TICKS = RUN_TICKS_PER_TILE / 2 };

// The centre at which the hero next chooses a way.
typedef struct {
    Point tile;
    int ticks;
} Junction;

// As the latch stands.
typedef struct {
    Command run;
    Command turn; // Not yet made.
} Latch;

static Junction next_junction(const Body *body) {
    const int units = body_units_to_centre(body) % TILE_UNITS;
    return (Junction){.tile = tile_under(point_step(body->at, body->facing, units)),
                      .ticks = (units + RUN_SPEED - 1) / RUN_SPEED};
}

static Latch latch_of(const Controls *controls, const Body *body) {
    return controls->turn == command_towards(body->facing)
               ? (Latch){.run = controls->turn, .turn = controls->after_turn}
               : (Latch){.run = controls->run, .turn = controls->turn};
}

static bool is_open(const Typist *typist, Point tile, Command button) {
    return button != 0 && !grid_is(&typist->world->grid,
                                   point_step(tile, command_direction(button), 1), BLOCKS_HERO);
}

static bool is_across(Command a, Command b) {
    return a != 0 && b != 0 &&
           direction_is_horizontal(command_direction(a)) !=
               direction_is_horizontal(command_direction(b));
}

static Command way_from(const Intent *intent, const Typist *typist, Point tile) {
    return intent_move_from(intent, typist, tile).buttons & (Command)BUTTONS_HELD;
}

// Clumsier hands press earlier, but never so early that the latch would take an earlier turning.
static void press_turn_ahead(const Intent *intent, const Typist *typist, Junction junction,
                             Command run) {
    const int lead_ticks = MID_TILE_TICKS + typist->style->habits.margin_ticks;
    if (junction.ticks + RUN_TICKS_PER_TILE > lead_ticks) {
        return;
    }
    const Command way =
        way_from(intent, typist, point_step(junction.tile, command_direction(run), 1));
    if (is_across(way, run) && !is_open(typist, junction.tile, way)) {
        typist_press(typist, action_towards(command_direction(way)));
    }
}

static void press_while_running(const Intent *intent, const Typist *typist, Junction junction,
                                Latch latch, Command way) {
    const bool will_turn = is_open(typist, junction.tile, latch.turn);
    const bool runs_on = is_open(typist, junction.tile, latch.run);
    if (is_across(way, latch.run)) {
        const bool is_safe_early =
            !is_open(typist, point_step(junction.tile, command_direction(latch.run), -1), way);
        if (latch.turn != way && (is_safe_early || junction.ticks <= MID_TILE_TICKS)) {
            typist_press(typist, action_towards(command_direction(way)));
        }
    } else if (will_turn || (way == 0 && runs_on)) {
        if (junction.ticks <= MID_TILE_TICKS) {
            typist_press(typist, ACTION_STOP);
        }
    } else if (way == latch.run) {
        if (latch.turn == 0) {
            press_turn_ahead(intent, typist, junction, latch.run);
        }
    } else if (way != 0 && (junction.ticks == 0 || !is_open(typist, junction.tile, way) ||
                            way == command_towards(hero_body(own_hero(typist->world))->facing))) {
        typist_press(typist, action_towards(command_direction(way)));
    }
}

static void set_out(const Intent *intent, const Typist *typist, Junction junction, Direction way) {
    const Point next = point_step(junction.tile, way, 1);
    const bool ends_there = typist->goal->kind == GOAL_ACT || typist->goal->kind == GOAL_WAIT;
    if (ends_there && way_from(intent, typist, next) == 0) {
        typist_step(typist, way);
    } else {
        typist_press(typist, action_towards(way));
    }
}

void fingering_top_down(const Intent *intent, const Typist *typist) {
    const Runner *runner = &own_hero(typist->world)->runner;
    const Keyboard *keyboard = typist->keyboard;
    const Junction junction = next_junction(&runner->body);
    const Latch latch = latch_of(&keyboard->controls, &runner->body);
    const Move move = intent_move_from(intent, typist, junction.tile);
    const Command way = move.buttons & (Command)BUTTONS_HELD;
    const bool is_still = junction.ticks == 0 && point_equals(runner->body.at, runner->body.was);
    if (runner->carried_tiles > 1 || keyboard->controls.ambiguous_press.press == PRESS_AMBIGUOUS) {
        return;
    }
    if (move.jumps != 0 && runner->hop_armed_ticks <= RUN_TICKS_PER_TILE + junction.ticks) {
        typist_press(typist, ACTION_JUMP);
    }
    const Goal *goal = typist->goal;
    if (goal->kind == GOAL_ACT && !intent->has_arrived && intent->policy == POLICY_FOLLOW &&
        point_equals(goal->tile, body_tile(&runner->body)) && (is_still || goal->is_in_passing)) {
        typist_press(typist, ACTION_ACT);
        return;
    }
    const bool is_halted = is_still && keyboard->command == 0 && move.jumps == 0;
    if (latch.run != 0 && !is_halted) {
        press_while_running(intent, typist, junction, latch, way);
    } else if (way != 0 && (junction.ticks == 0 || way == command_towards(runner->body.facing))) {
        set_out(intent, typist, junction, command_direction(way));
    }
}
