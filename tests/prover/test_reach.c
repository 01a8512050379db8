// A Reach restates the movers, so it is held against a search of every input on every tick.
#include <limits.h>
#include <string.h>

#include "../support/cmocka_all.h"
#include "../support/proofs.h"
#include "../support/worlds.h"
#include "prover/hash_set.h"
#include "prover/reach.h"
#include "underheel/base/buffer.h"
#include "underheel/base/hash.h"

enum {
    USUAL_SEEDS = 8,
    MOST_TIMED_STATES = 15000, // With a platform they are too many, so it tries a part.
    WIDTH = 11,
    HEIGHT = 8,
    CELLS = WIDTH * HEIGHT,
};

static Level *random_level(uint64_t seed) {
    static const char *const mixes[] = {"#^^^", "##^^=", "###^^*_", "##^^^|", "####^^_*=|"};
    Random random = random_stream(seed, STREAM_LAYOUT, 0, 0);
    const char *mix = mixes[random_below(&random, COUNT_OF(mixes))];
    const int filled_percent = random_between(&random, 55, 90);
    const int start = random_below(&random, CELLS);
    Buffer text = {0};
    buffer_add_string(&text, seed % 4 == 0 ? TOP : SIDE);
    for (int cell = 0; cell < CELLS; cell++) {
        const int glyph = (unsigned char)mix[random_below(&random, (int)strlen(mix))];
        const int tile = random_percent(&random, filled_percent) ? glyph : '.';
        buffer_format(&text, "%c%s", cell == start ? '@' : tile,
                      cell % WIDTH == WIDTH - 1 ? "\n" : "");
    }
    Level *level = level_from_text(text.bytes);
    buffer_free(&text);
    return level;
}

// With a track of one or two tiles, so that the times are few.
static void add_platform(Level *level, uint64_t seed) {
    Random random = random_stream(seed, STREAM_LAYOUT, 1, 0);
    const Point tile = point_add(level->info.start_tile, (Point){random_between(&random, -3, 2),
                                                                 random_between(&random, -3, 2)});
    Platform platform = {
        .first_tile = {int_clamp(tile.x, 0, WIDTH - 4), int_clamp(tile.y, 0, HEIGHT - 3)},
        .width = random_between(&random, 1, 2)};
    platform.last_tile =
        point_step(platform.first_tile, seed % 2 == 0 ? DIRECTION_RIGHT : DIRECTION_DOWN,
                   random_between(&random, 1, 2));
    const TileBlock track = platform_track(&platform);
    for (Point each = track.first; each.y <= track.last.y; each.y++) {
        for (each.x = track.first.x; each.x <= track.last.x; each.x++) {
            if (grid_tile(&level->grid, each) == TILE_WALL) {
                grid_put_tile(&level->grid, each, TILE_FLOOR);
            }
        }
    }
    level->grid.platforms = (Platforms){.count = 1, .all = {platform}};
}

// A press may as well come on the tick that it acts, so what is held and buffered is left out.
static uint64_t runner_hash(const Runner *runner, View view) {
    const Body *body = &runner->body;
    const int fields[] = {body->at.x,
                          body->at.y,
                          body->fall_speed,
                          body->on_ground,
                          view == VIEW_TOP ? (int)body->facing : 0,
                          runner->grace_ticks,
                          runner->air_jumps_used,
                          runner->climbing,
                          runner->hop_armed_ticks,
                          runner->hop_rest_ticks,
                          runner->carried_tiles,
                          runner->platform_number,
                          runner_is_riding(runner) ? (int)body->tick : 0};
    uint64_t hash = 0;
    for (int i = 0; i < COUNT_OF(fields); i++) {
        hash = hash_add(hash_add(hash, (uint64_t)fields[i]), 0);
    }
    return hash;
}

static void try_every_input(const Level *level, bool cells[CELLS]) {
    static const Command ways[] = {0, BUTTON_LEFT, BUTTON_RIGHT};
    static const Command others[] = {
        0, BUTTON_UP, BUTTON_DOWN, BUTTON_JUMP, BUTTON_JUMP | BUTTON_UP, BUTTON_JUMP | BUTTON_DOWN};
    const Grid *grid = &level->grid;
    HashSet seen = {0};
    Runner *pending = NULL;
    int count = 0;
    ARRAY_APPEND(pending, count, simulation_runner_at_rest(grid, level->info.start_tile));
    const int most_states = grid->platforms.count > 0 ? MOST_TIMED_STATES : INT_MAX;
    for (int states = 0; count > 0 && states < most_states; states++) {
        const Runner from = pending[--count];
        if (grid_contains(grid, body_tile(&from.body)) && runner_is_in_tile(&from, grid)) {
            cells[grid_index(grid, body_tile(&from.body))] = true;
        }
        for (int i = 0; i < COUNT_OF(ways) * COUNT_OF(others); i++) {
            Runner runner = from;
            const Command command = ways[i % COUNT_OF(ways)] | others[i / COUNT_OF(ways)];
            const RunnerEvents events = runner_step(&runner, grid, command, (RunnerPerks){0});
            runner.held = 0;
            if (runner.body.meets_platforms) {
                runner.body.tick = (uint32_t)platform_phase(grid->platforms.all, runner.body.tick);
            }
            runner.jump_buffer_ticks = 0;
            if ((events & (RUNNER_FELL | RUNNER_TROD_TRAP)) == 0 &&
                hash_set_add(&seen, runner_hash(&runner, grid->view))) {
                ARRAY_APPEND(pending, count, runner);
            }
        }
    }
    free(pending);
    hash_set_free(&seen);
}

static void compare_with_play(const Level *level, uint64_t seed, bool may_hold_more) {
    bool played[CELLS] = {0};
    try_every_input(level, played);
    Simulation simulation = simulation_on_level(level);
    Budget budget = budget_for_level(&level->grid);
    Reach reach = reach_find_all(&simulation, (Grants){0}, &budget);
    assert_int_equal(reach.answer, REACH_NO_WAY);
    for (int cell = 0; cell < CELLS; cell++) {
        if (reach.cells[cell] != played[cell] && (played[cell] || !may_hold_more)) {
            fail_msg("seed %d: play %s %d,%d", (int)seed, played[cell] ? "reaches" : "misses",
                     cell % WIDTH, cell / WIDTH);
        }
    }
    reach_free(&reach);
    simulation_free(&simulation);
}

TEST(a_reach_holds_every_cell_that_play_does_and_in_side_view_no_more) {
    for (uint64_t seed = 0; seed < seed_count_or(USUAL_SEEDS); seed++) {
        Level *level = random_level(seed);
        compare_with_play(level, seed, level->grid.view == VIEW_TOP);
        free(level);
    }
}

TEST(it_holds_every_cell_that_a_moving_platform_leads_to) {
    for (uint64_t seed = 0; seed < seed_count_or(USUAL_SEEDS); seed++) {
        Level *level = random_level(4 * seed + 1);
        add_platform(level, seed);
        compare_with_play(level, seed, true);
        free(level);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reach_holds_every_cell_that_play_does_and_in_side_view_no_more),
        cmocka_unit_test(it_holds_every_cell_that_a_moving_platform_leads_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
