#include "prover/crumble_choices.h"

enum {
    // One tick takes a body into one new column, and at most two new rows.
    REACH_COLUMNS = 1,
    REACH_ROWS = 2,
    NEARBY_MAX = (2 + 2 * REACH_COLUMNS) * (2 + 2 * REACH_ROWS),
    // One tile of a row or column stops a body as well as all of them, so they are switched
    // together.
    LINE_BESIDE = 1 << 0,
    LINE_EVEN_ROW = 1 << 1,
    LINE_ODD_ROW = 1 << 2,
    LINE_SETS = 1 << 3,
};

// The crumbling tiles that could stop a body this tick.
typedef struct {
    Point tiles[NEARBY_MAX];
    unsigned line_of[NEARBY_MAX];
    unsigned lines;
    int count;
} Nearby;

typedef struct {
    Runner runner;
    RunnerEvents events;
} TickResult;

static Nearby find_nearby(const Grid *grid, const Body *body) {
    const Point first = body_first_tile(body);
    const Point last = body_last_tile(body);
    Nearby nearby = {0};
    for (int y = first.y - REACH_ROWS; y <= last.y + REACH_ROWS; y++) {
        const unsigned row_line = y % 2 == 0 ? LINE_EVEN_ROW : LINE_ODD_ROW;
        const unsigned line = y >= first.y && y <= last.y ? LINE_BESIDE : row_line;
        for (int x = first.x - REACH_COLUMNS; x <= last.x + REACH_COLUMNS; x++) {
            if (grid_tile(grid, (Point){x, y}) == TILE_CRUMBLING) {
                nearby.tiles[nearby.count] = (Point){x, y};
                nearby.line_of[nearby.count++] = line;
                nearby.lines |= line;
            }
        }
    }
    return nearby;
}

static void lay(Grid *grid, const Nearby *nearby, unsigned lines, TileKind kind) {
    for (int i = 0; i < nearby->count; i++) {
        if ((nearby->line_of[i] & lines) != 0) {
            grid_put_tile(grid, nearby->tiles[i], kind);
        }
    }
}

static bool is_among(const TickResult *results, int count, const Body *body) {
    for (int i = 0; i < count; i++) {
        if (point_equals(results[i].runner.body.at, body->at)) {
            return true;
        }
    }
    return false;
}

RunnerEvents crumble_choices_step(CrumbleChoices *crumbling, int tick, Runner *runner, Grid *grid,
                                  Command command, RunnerPerks perks) {
    // In top-down view a crumbled tile is only a pit, so it never helps.
    if (grid->view == VIEW_TOP) {
        return runner_step(runner, grid, command, perks);
    }
    const Nearby nearby = find_nearby(grid, &runner->body);
    TickResult results[LINE_SETS];
    int count = 0;
    for (unsigned gone = 0; gone < LINE_SETS; gone++) {
        if ((gone & ~nearby.lines) == 0) {
            TickResult *result = &results[count];
            result->runner = *runner;
            lay(grid, &nearby, gone, TILE_CRUMBLED);
            result->events = runner_step(&result->runner, grid, command, perks);
            lay(grid, &nearby, gone, TILE_CRUMBLING);
            count += is_among(results, count, &result->runner.body) ? 0 : 1;
        }
    }
    crumbling->choice_counts[tick] = count;
    *runner = results[crumbling->choices[tick]].runner;
    return results[crumbling->choices[tick]].events;
}

bool crumble_choices_advance(CrumbleChoices *crumbling) {
    for (int tick = PROOF_HOLD_TICKS - 1; tick >= 0; tick--) {
        if (++crumbling->choices[tick] < crumbling->choice_counts[tick]) {
            return true;
        }
        crumbling->choices[tick] = 0;
        crumbling->choice_counts[tick] = 0;
    }
    return false;
}
