// The moves that a search tries. The plainest come first, so that routes prefer them.
#include "underheel/base/array.h"
#include "underheel/physics/collision.h"
#include "underheel/prover/grain.h"

typedef struct {
    RouteStep *all;
    int count;
    int hold_ticks;
} Moves;

static void add(Moves *moves, Command buttons) {
    moves->all[moves->count++] = (RouteStep){.buttons = buttons, .ticks = moves->hold_ticks};
}

static void add_top_down(Moves *moves, Grain grain, const Course *course) {
    const Runner *runner = &course->runner;
    const bool hops = grain != GRAIN_WALKING && runner_hop_is_ready(runner, course->gait);
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        const Point next = point_step(body_tile(&runner->body), way, 1);
        const bool is_carried_past = runner->carried_tiles > 0 && way != runner->body.facing;
        if (is_carried_past || grid_is(course->grid, next, BLOCKS_HERO)) {
            continue;
        }
        add(moves, command_towards(way));
        // Arming a hop any sooner than this gains nothing.
        const bool may_give_way =
            grain >= GRAIN_FINE && grid_tile(course->grid, next) == TILE_GIVING_WAY;
        if (hops && (may_give_way || grid_is(course->grid, next, TILE_IS_HOLE | TILE_IS_TRAP))) {
            add(moves, command_towards(way) | BUTTON_JUMP);
        }
    }
    // A level may start on its exit.
    const bool wins_by_waiting = course->goals == NULL && course->has_key &&
                                 grid_tile(course->grid, body_tile(&runner->body)) == TILE_EXIT;
    if (wins_by_waiting || (grain >= GRAIN_FINE && !course_is_calm(course))) {
        add(moves, 0);
    }
}

// Whether the press would do something at once, and so the same whatever boots the hero wears.
static bool is_timely(const Course *course, Command buttons) {
    Runner runner = course->runner;
    if (runner.air_jumps_used <= course->gait.extra_jumps) {
        return true;
    }
    if ((buttons & BUTTON_UP) == 0) {
        return (buttons & BUTTON_JUMP) == 0;
    }
    runner_step(&runner, course->grid, buttons, course->gait);
    return runner.jump_buffer_ticks == 0;
}

// Off a ladder, up is only another way to jump.
static bool is_worth_pressing_up(Grain grain, const Course *course) {
    if (!course->has_ladders || grain >= GRAIN_EXACT) {
        return course->has_ladders;
    }
    Body reach = course->runner.body;
    reach.half.x += grain == GRAIN_FINE ? TILE_UNITS : 0;
    return box_touches(course->grid, &reach, TILE_IS_CLIMBABLE);
}

static bool is_worth_pressing_down(Grain grain, const Course *course) {
    const Body *body = &course->runner.body;
    if (grain >= GRAIN_EXACT || course->runner.climbing) {
        return true;
    }
    return body->on_ground ? !sweep_box(course->grid, body, (Point){0, 1}, TILE_IS_SOLID).stopped_y
                           : grain == GRAIN_FINE;
}

static void add_each_way(Moves *moves, Grain grain, const Course *course, Command buttons) {
    static const Command ways[] = {BUTTON_RIGHT, BUTTON_LEFT, 0};
    if (grain >= GRAIN_TOTAL || is_timely(course, buttons)) {
        for (int i = 0; i < COUNT_OF(ways); i++) {
            add(moves, ways[i] | buttons);
        }
    }
}

static void add_side(Moves *moves, Grain grain, const Course *course) {
    Command verticals[3] = {0};
    int count = 1;
    if (is_worth_pressing_down(grain, course)) {
        verticals[count++] = BUTTON_DOWN;
    }
    if (is_worth_pressing_up(grain, course)) {
        verticals[count++] = BUTTON_UP;
    }
    const bool jumps =
        grain > GRAIN_COARSE || (grain == GRAIN_COARSE && !grain_is_soaring(&course->runner));
    for (int i = 0; i < count; i++) {
        add_each_way(moves, grain, course, verticals[i]);
        if (jumps && (verticals[i] == 0 || grain >= GRAIN_EXACT)) {
            add_each_way(moves, grain, course, verticals[i] | BUTTON_JUMP);
        }
    }
}

int grain_moves(Grain grain, const Course *course, RouteStep moves[GRAIN_MAX_MOVES]) {
    if (grain <= GRAIN_COARSE && !course_is_calm(course) && course_is_safe(course)) {
        moves[0] =
            (RouteStep){.ticks = route_holds(course_ticks_to_calm(course)) * PROOF_HOLD_TICKS};
        return 1;
    }
    Moves list = {.all = moves,
                  .hold_ticks = course->allowances.acts_every_tick ? 1 : PROOF_HOLD_TICKS};
    if (course->grid->view == VIEW_TOP) {
        add_top_down(&list, grain, course);
    } else {
        add_side(&list, grain, course);
    }
    if (course_lever_in_reach(course) != NULL) {
        const int plain_count = list.count;
        for (int i = 0; i < plain_count; i++) {
            add(&list, moves[i].buttons | BUTTON_ACT);
        }
        if (course->grid->view == VIEW_TOP) {
            add(&list, BUTTON_ACT);
        }
    }
    return list.count;
}
