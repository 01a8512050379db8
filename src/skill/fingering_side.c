// Keys in shafts: those that bring the latch into line with a stock move.
#include "skill/fingering.h"
#include "underheel/physics/collision.h"

static Direction way_across(Command command) {
    return (command & BUTTON_LEFT) != 0 ? DIRECTION_LEFT : DIRECTION_RIGHT;
}

static Command command_across(int tiles) {
    const Command button = tiles < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    return tiles != 0 ? button : 0;
}

static bool is_walk(Move move) {
    return abs(move.across) == 1 && move.via == 0 && move.jumps == 0 && !move.grabs;
}

// A leap is not begun without the keys to finish it.
static bool has_keys_for(const Typist *typist, Move move) {
    const Keyboard *keyboard = typist->keyboard;
    const int first_across = move.turn_beat > 0 ? move.via : move.across;
    const int keys = __builtin_popcount(move.jumps) + (move.turn_beat > 0) + (move.across != 0) +
                     (command_across(first_across) != keyboard->controls.run);
    return move.jumps == 0 || keyboard_spare_keys(keyboard, typist->world->floor.tick) >=
                                  int_min(keys - 1, keyboard->keys_per_second);
}

static void start_next_motion(Intent *intent, const Typist *typist) {
    const Runner *runner = &own_hero(typist->world)->runner;
    const Grid *grid = &typist->world->grid;
    const Move move = intent_move_from(intent, typist, move_foothold(runner, grid));
    intent->motion = motion_start(has_keys_for(typist, move) ? move : (Move){0}, runner, grid);
    intent->has_motion = true;
}

// A run is stopped as near to a column's centre as can be, but none is begun just to get nearer.
static bool may_be_rough(Motion motion, const Typist *typist) {
    const Runner *runner = &own_hero(typist->world)->runner;
    const Grid *grid = &typist->world->grid;
    const Body *body = &runner->body;
    const bool is_held_up = motion.move.buttons == BUTTON_DOWN &&
                            sweep_box(grid, body, (Point){0, 1}, TILE_IS_SOLID).stopped_y;
    if (typist->is_careful || is_held_up) {
        return false;
    }
    motion.is_rough = false;
    const Command across = motion_advance(&motion, runner, grid) & BUTTONS_ACROSS;
    return across != typist->keyboard->controls.run &&
           move_foothold(runner, grid).x == body_tile(body).x;
}

static bool stop(const Typist *typist) {
    const Keyboard *keyboard = typist->keyboard;
    const Command run = keyboard->controls.run;
    if (run == 0 || keyboard->controls.step_ticks > 0 || (keyboard->command & run) == 0) {
        return true;
    }
    const bool meets_wall =
        (run & BUTTONS_ACROSS) != 0 &&
        sweep_box(&typist->world->grid, hero_body(own_hero(typist->world)),
                  direction_offset(way_across(run), RUN_SPEED + 1), TILE_IS_SOLID)
            .stopped_x;
    return meets_wall || typist_press(typist, ACTION_STOP);
}

static bool walk_ends(const Intent *intent, const Typist *typist) {
    const Move move = intent->motion.move;
    const Point next = {intent->motion.column + move.across, hero_tile(own_hero(typist->world)).y};
    if (!is_walk(move) || !tile_is_safe(&typist->world->grid, next)) {
        return false;
    }
    const Move after = intent_move_from(intent, typist, next);
    return after.across * move.across <= 0 || (after.turn_beat > 0 && after.via == 0);
}

static bool run_across(const Intent *intent, const Typist *typist, Command command) {
    const Keyboard *keyboard = typist->keyboard;
    const Controls *controls = &keyboard->controls;
    const Body *body = hero_body(own_hero(typist->world));
    const Command button = command & BUTTONS_ACROSS;
    if (controls->turn == button || controls->ambiguous_press.press == PRESS_AMBIGUOUS) {
        return true;
    }
    if (controls->run == button) {
        const bool is_halted = keyboard->command == 0 && (command & BUTTON_JUMP) == 0;
        return !is_halted || typist_press(typist, action_towards(way_across(button)));
    }
    const bool steps = intent->motion.ticks == 0 && body->on_ground && walk_ends(intent, typist);
    return steps ? typist_step(typist, way_across(button))
                 : typist_press(typist, action_towards(way_across(button)));
}

// While the hero runs, Down only stops.
static bool go_down(const Intent *intent, const Typist *typist) {
    const Command run = typist->keyboard->controls.run;
    return intent->motion.ticks > 0 || run == BUTTON_DOWN ||
           (((run & BUTTONS_ACROSS) == 0 || stop(typist)) && typist_press(typist, ACTION_DOWN));
}

static bool steer(const Intent *intent, const Typist *typist, Command command) {
    if ((command & BUTTONS_ACROSS) != 0) {
        return run_across(intent, typist, command);
    }
    if ((command & BUTTON_UP) != 0) {
        return typist->keyboard->controls.run == BUTTON_UP || typist_press(typist, ACTION_UP);
    }
    return (command & BUTTON_DOWN) != 0 ? go_down(intent, typist) : stop(typist);
}

static bool tap(const Typist *typist, Command command) {
    return ((command & BUTTON_JUMP) == 0 || typist_press(typist, ACTION_JUMP)) &&
           ((command & BUTTON_ACT) == 0 || typist_press(typist, ACTION_ACT));
}

void fingering_side(Intent *intent, const Typist *typist) {
    const Runner *runner = &own_hero(typist->world)->runner;
    const Grid *grid = &typist->world->grid;
    intent->motion.is_rough = intent->has_motion && may_be_rough(intent->motion, typist);
    if (!intent->has_motion || motion_is_over(&intent->motion, runner, grid)) {
        start_next_motion(intent, typist);
        intent->motion.is_rough = may_be_rough(intent->motion, typist);
    }
    Motion next = intent->motion;
    const Command command = motion_advance(&next, runner, grid);
    // The motion waits for its first keys, and for every jump.
    const bool may_go = steer(intent, typist, command) || intent->motion.ticks > 0;
    if (may_go && tap(typist, command)) {
        intent->motion = next;
    }
}
