#include "bot/boarding.h"

#include <limits.h>

#include "underheel/physics/collision.h"

enum { NO_WAY = INT_MAX / 2 };

// Not so near an edge that a key which is a tick off would miss.
static bool stands_firm(const Runner *runner, const Grid *grid) {
    const Body *body = &runner->body;
    const Platform *platform = platform_under(grid, body);
    return platform == NULL ||
           int_min(platform_units_ahead(platform, body, DIRECTION_LEFT),
                   platform_units_ahead(platform, body, DIRECTION_RIGHT)) >= -PLATFORM_SPEED;
}

// The route's ticks that would be left after the move, or NO_WAY if it ends badly. `*runner` is
// left where it ends.
static int ticks_left_after(Move move, Runner *runner, const World *world, const Route *route) {
    const Grid *grid = &world->grid;
    const RunnerPerks perks = hero_perks(own_hero(world));
    Motion motion = motion_start(move, runner, grid);
    bool passes_goal = false;
    do {
        const RunnerEvents events =
            runner_step(runner, grid, motion_advance(&motion, runner, grid), perks);
        const Point tile = body_tile(&runner->body);
        if ((events & RUNNER_FELL) != 0 ||
            ((events & RUNNER_TROD_TRAP) != 0 && grid_tile(grid, tile) == TILE_SPIKES)) {
            return NO_WAY;
        }
        passes_goal |= route_ticks_left(route, tile) == 0;
        if (passes_goal && grid_tile(grid, tile) == TILE_EXIT) {
            return 0;
        }
    } while (!motion_is_over(&motion, runner, grid));
    if (!move_has_footing(runner) || !stands_firm(runner, grid)) {
        return NO_WAY;
    }
    const int ticks = passes_goal ? 0 : route_ticks_left(route, move_foothold(runner, grid));
    return ticks != ROUTE_UNKNOWN ? ticks : NO_WAY;
}

// Two platforms may never be at the nearest ends of their tracks together.
static Move leap_off(const World *world, const Route *route, int ticks_left) {
    const Runner *rider = &own_hero(world)->runner;
    Move best = {.is_timed = true};
    int least_ticks = ticks_left - MOVE_MAX_TICKS / 2;
    for (int i = 0; i < 2 * move_leaps.count; i++) {
        const Move leap = i % 2 == 0 ? move_leaps.all[i / 2] : move_mirrored(move_leaps.all[i / 2]);
        Runner runner = *rider;
        const int ticks = ticks_left_after(leap, &runner, world, route);
        if (ticks < least_ticks && runner.platform_number != rider->platform_number) {
            best = leap;
            least_ticks = ticks;
        }
    }
    return best;
}

Move boarding_choose(const World *world, const Route *route, Point tile) {
    const Runner *hero = &own_hero(world)->runner;
    const Move move = route_move(route, tile);
    const int ticks_left = route_ticks_left(route, tile);
    Runner runner = *hero;
    if (!point_equals(tile, move_foothold(hero, &world->grid))) {
        return (Move){.is_timed = true};
    }
    if (ticks_left_after(move, &runner, world, route) < ticks_left) {
        return move;
    }
    return runner_is_riding(hero) ? leap_off(world, route, ticks_left) : (Move){.is_timed = true};
}
