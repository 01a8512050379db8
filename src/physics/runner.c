#include "underheel/physics/runner.h"

Runner runner_in_tile(const Grid *grid, Point tile) {
    const Point half = {BODY_HALF_UNITS, BODY_HALF_UNITS};
    return (Runner){.body = body_in_tile(grid, tile, half, DIRECTION_RIGHT)};
}

// Flattened, since the bot and the prover spend most of their time here.
__attribute__((flatten)) RunnerEvents runner_step(Runner *runner, const Grid *grid, Command command,
                                                  RunnerPerks perks) {
    runner->body.was = runner->body.at;
    return grid->view == VIEW_TOP ? runner_step_top_down(runner, grid, command, perks)
                                  : runner_step_side(runner, grid, command, perks);
}

int runner_footing(const Runner *runner, const Grid *grid, Point tiles[FOOTING_MAX_TILES]) {
    const Body *body = &runner->body;
    if (!body->on_ground) {
        return 0;
    }
    if (grid->view == VIEW_TOP) {
        tiles[0] = body_tile(body);
        return body_is_on_centre(body) ? 1 : 0;
    }
    const int row = tile_line(body_feet(body));
    tiles[0] = (Point){body_first_tile(body).x, row};
    tiles[1] = (Point){body_last_tile(body).x, row};
    return tiles[0].x == tiles[1].x ? 1 : 2;
}
