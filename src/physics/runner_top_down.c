// The hero in top-down view: tile by tile, reversing at any moment, with a hop.
#include "underheel/physics/collision.h"
#include "underheel/physics/runner.h"

static bool is_open(const Grid *grid, const Body *body, Direction way) {
    return !grid_is(grid, point_step(body_tile(body), way, 1), BLOCKS_HERO);
}

// Faces the way to go from a tile's centre, and says whether it is open. Turns come first.
static bool steer(Body *body, const Grid *grid, Command command) {
    const Direction turn = direction_clockwise(body->facing);
    const Direction ways[] = {turn, direction_opposite(turn), body->facing,
                              direction_opposite(body->facing)};
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        if ((command & command_towards(ways[i])) != 0 && is_open(grid, body, ways[i])) {
            body->facing = ways[i];
            return true;
        }
    }
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        if ((command & BUTTONS_HELD) == command_towards(way)) {
            body->facing = way;
        }
    }
    return false;
}

// Whether the hero moves this tick. A tile, once started, is finished one way or the other.
static bool choose_way(Runner *runner, const Grid *grid, Command command) {
    Body *body = &runner->body;
    if (!body_is_on_centre(body)) {
        const Direction back = direction_opposite(body->facing);
        const Command axis = command & (command_towards(back) | command_towards(body->facing));
        if (axis == command_towards(back) && runner->carried_tiles == 0) {
            body->facing = back;
        }
        return true;
    }
    return runner->carried_tiles > 0 ||
           ((command & BUTTONS_HELD) != 0 && steer(body, grid, command));
}

static void carry(Runner *runner, const Grid *grid, int tiles) {
    runner->carried_tiles = is_open(grid, &runner->body, runner->body.facing) ? tiles : 0;
}

// What the tile under the hero does, unless they pass over it.
static RunnerEvents tread(Runner *runner, const Grid *grid, bool arrived) {
    const Point tile = body_tile(&runner->body);
    if (runner->carried_tiles > 0) {
        carry(runner, grid, runner->carried_tiles - (arrived ? 1 : 0));
    }
    if (runner->carried_tiles > 0 || grid_tile(grid, tile) == TILE_FLOOR) {
        return 0;
    }
    if (arrived && grid_tile(grid, tile) == TILE_SPRING) {
        carry(runner, grid, SPRING_TILES);
        return RUNNER_SPRUNG;
    }
    const bool falls = check_fall(grid, tile, BLOCKS_HERO);
    if (!falls && !grid_is(grid, tile, TILE_IS_TRAP)) {
        return 0;
    }
    if (arrived && is_open(grid, &runner->body, runner->body.facing) && runner_try_hop(runner)) {
        carry(runner, grid, 1);
        runner->aloft_ticks = 0;
        return RUNNER_JUMPED;
    }
    return falls ? RUNNER_FELL : RUNNER_TROD_TRAP;
}

static int hop_rest_ticks(RunnerPerks perks) {
    return HOP_REST_TICKS - perks.hop_rest_cut_ticks;
}

bool runner_hop_is_ready(const Runner *runner, RunnerPerks perks) {
    return runner->hop_armed_ticks == 0 && runner->aloft_ticks == 0 &&
           runner->hop_rest_ticks <= perks.extra_jumps * hop_rest_ticks(perks);
}

bool runner_try_hop(Runner *runner) {
    if (runner->aloft_ticks == 0 && runner->carried_tiles == 0) {
        if (runner->hop_armed_ticks == 0) {
            return false;
        }
        runner->hop_armed_ticks = 0;
    }
    // Each call keeps the hero up through the next tick. The caller decides how long a hop may
    // last.
    runner->aloft_ticks = 2;
    runner->body.on_ground = false;
    return true;
}

RunnerEvents runner_step_top_down(Runner *runner, const Grid *grid, Command command,
                                  RunnerPerks perks) {
    Body *body = &runner->body;
    runner->hop_armed_ticks = int_max(runner->hop_armed_ticks - 1, 0);
    runner->hop_rest_ticks = int_max(runner->hop_rest_ticks - 1, 0);
    runner->aloft_ticks = int_max(runner->aloft_ticks - 1, 0);
    if ((command & BUTTON_JUMP) != 0 && runner_hop_is_ready(runner, perks)) {
        runner->hop_armed_ticks = HOP_ARMED_TICKS + 1;
        runner->hop_rest_ticks += hop_rest_ticks(perks);
    }

    const bool moves = choose_way(runner, grid, command);
    if (moves) {
        const bool slowed = runner_is_in_slime(runner, grid, perks);
        body_advance(body, grid, slowed ? RUN_SPEED / 2 : RUN_SPEED, BLOCKS_HERO);
    }
    const RunnerEvents events = body_is_on_centre(body) ? tread(runner, grid, moves) : 0;
    body->on_ground = runner->aloft_ticks == 0 && runner->carried_tiles == 0;
    return events;
}
