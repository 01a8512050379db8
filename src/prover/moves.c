// The moves that a search tries. The plainest come first, so that routes prefer them.
#include "prover/precision.h"
#include "underheel/base/array.h"

typedef struct {
    RouteStep *all;
    int count;
} MoveList;

static void add(MoveList *moves, Command buttons) {
    moves->all[moves->count++] = (RouteStep){.buttons = buttons, .ticks = PROOF_HOLD_TICKS};
}

static void add_top_down(MoveList *moves, Precision precision, const Simulation *simulation) {
    const Runner *runner = &simulation->runner;
    const bool hops = runner_hop_is_ready(runner, simulation->perks);
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        const Point next = point_step(body_tile(&runner->body), way, 1);
        const bool is_carried_past = runner->carried_tiles > 0 && way != runner->body.facing;
        if (is_carried_past || grid_is(simulation->grid, next, BLOCKS_HERO)) {
            continue;
        }
        add(moves, command_towards(way));
        const bool may_give_way =
            precision >= PRECISION_FINE && grid_tile(simulation->grid, next) == TILE_GIVING_WAY;
        if (hops && (may_give_way || grid_is(simulation->grid, next, TILE_IS_TRAP) ||
                     check_fall(simulation->grid, next, BLOCKS_HERO))) {
            add(moves, command_towards(way) | BUTTON_JUMP);
        }
    }
    // A level may start on its exit.
    const bool wins_by_waiting = simulation->goals == NULL && simulation->missing_keys == 0 &&
                                 grid_tile(simulation->grid, body_tile(&runner->body)) == TILE_EXIT;
    if (wins_by_waiting || (precision >= PRECISION_FINE && !simulation_is_settled(simulation))) {
        add(moves, 0);
    }
}

// False for a jump with no air jump left. That is buffered until landing, but with spring boots it
// would happen at once, so a route with it would not suit every hero.
static bool acts_at_once(const Simulation *simulation, Command buttons) {
    Runner runner = simulation->runner;
    if (runner.air_jumps_used <= simulation->perks.extra_jumps) {
        return true;
    }
    if ((buttons & BUTTON_UP) == 0) {
        return (buttons & BUTTON_JUMP) == 0;
    }
    runner_step(&runner, simulation->grid, buttons, simulation->perks);
    return runner.jump_buffer_ticks == 0;
}

// Off a ladder, up is only another way to jump.
static bool is_worth_pressing_up(Precision precision, const Simulation *simulation) {
    if (!simulation->has_ladders || precision >= PRECISION_EXACT) {
        return simulation->has_ladders;
    }
    Body reach = simulation->runner.body;
    reach.half.x += precision == PRECISION_FINE ? TILE_UNITS : 0;
    return box_touches(simulation->grid, &reach, TILE_IS_CLIMBABLE);
}

static bool is_worth_pressing_down(Precision precision, const Simulation *simulation) {
    const Body *body = &simulation->runner.body;
    if (precision >= PRECISION_EXACT || simulation->runner.climbing) {
        return true;
    }
    return body->on_ground
               ? !sweep_box(simulation->grid, body, (Point){0, 1}, TILE_IS_SOLID).stopped_y
               : precision == PRECISION_FINE;
}

static void add_each_way(MoveList *moves, const Simulation *simulation, Command buttons) {
    static const Command ways[] = {BUTTON_RIGHT, BUTTON_LEFT, 0};
    if (acts_at_once(simulation, buttons)) {
        for (int i = 0; i < COUNT_OF(ways); i++) {
            add(moves, ways[i] | buttons);
        }
    }
}

static void add_side(MoveList *moves, Precision precision, const Simulation *simulation) {
    Command verticals[3] = {0};
    int count = 1;
    if (is_worth_pressing_down(precision, simulation)) {
        verticals[count++] = BUTTON_DOWN;
    }
    if (is_worth_pressing_up(precision, simulation)) {
        verticals[count++] = BUTTON_UP;
    }
    const bool jumps =
        precision > PRECISION_COARSE || !rises_through_next_move(&simulation->runner);
    for (int i = 0; i < count; i++) {
        add_each_way(moves, simulation, verticals[i]);
        if (jumps && (verticals[i] == 0 || precision >= PRECISION_EXACT)) {
            add_each_way(moves, simulation, verticals[i] | BUTTON_JUMP);
        }
    }
}

static void add_plain(MoveList *moves, Precision precision, const Simulation *simulation) {
    if (simulation->grid->view == VIEW_TOP) {
        add_top_down(moves, precision, simulation);
    } else {
        add_side(moves, precision, simulation);
    }
}

static bool must_rest(Precision precision, const Simulation *simulation) {
    return precision == PRECISION_COARSE && !simulation_is_settled(simulation) &&
           simulation_is_safe(simulation);
}

int moves_to_try(Precision precision, const Simulation *simulation, RouteStep moves[MOVES_MAX]) {
    if (must_rest(precision, simulation)) {
        moves[0] = (RouteStep){.ticks = route_holds(simulation_ticks_to_settle(simulation)) *
                                        PROOF_HOLD_TICKS};
        return 1;
    }
    MoveList list = {.all = moves};
    add_plain(&list, precision, simulation);
    return list.count + (precision > PRECISION_COARSE
                             ? moves_to_pull_lever(precision, simulation, moves + list.count)
                             : 0);
}

int moves_to_pull_lever(Precision precision, const Simulation *simulation, RouteStep *moves) {
    if (must_rest(precision, simulation) || simulation_lever_in_reach(simulation) == NULL) {
        return 0;
    }
    MoveList list = {.all = moves};
    add_plain(&list, precision, simulation);
    if (simulation->grid->view == VIEW_TOP) {
        add(&list, 0);
    }
    for (int i = 0; i < list.count; i++) {
        moves[i].buttons |= BUTTON_ACT;
    }
    return list.count;
}
