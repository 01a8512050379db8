#include "prover/simulation.h"

#include <limits.h>

#include "prover/platform_waits.h"
#include "underheel/base/memory.h"
#include "underheel/physics/collision.h"
#include "underheel/physics/riding.h"

Simulation simulation_on_grid(const Grid *grid, const Runner *runner, RunnerPerks perks) {
    Simulation simulation = {
        .runner = *runner, .grid = memory_reserve(sizeof *grid), .perks = perks};
    grid_copy(simulation.grid, grid);
    for (int i = 0; i < grid->width * grid->height; i++) {
        simulation.has_crumbling |= grid->cells[i].tile == TILE_CRUMBLING;
        simulation.has_ladders |= grid->cells[i].tile == TILE_LADDER;
    }
    return simulation;
}

static KeySet all_keys(const Simulation *simulation) {
    return (KeySet)((1U << simulation->key_count) - 1);
}

static void add_loose_keys(Simulation *simulation) {
    const Grid *grid = simulation->grid;
    for (int i = 0; i < grid->width * grid->height; i++) {
        if (grid->cells[i].loot == LOOT_KEY && simulation->key_count < MOST_KEYS) {
            simulation->key_tiles[simulation->key_count++] =
                (Point){i % grid->width, i / grid->width};
        }
    }
}

Runner simulation_runner_at_rest(const Grid *grid, Point tile) {
    Runner runner = runner_in_tile(grid, tile);
    riding_begin(&runner.body, grid, 0, BLOCKS_HERO);
    runner_note_platform(&runner, grid);
    return runner;
}

Simulation simulation_on_level(const Level *level) {
    const Runner runner = simulation_runner_at_rest(&level->grid, level->info.start_tile);
    Simulation simulation = simulation_on_grid(&level->grid, &runner, (RunnerPerks){0});
    simulation.start_tile = level->info.start_tile;
    simulation.fork_tile = level->info.fork_tile;
    for (int i = 0; i < level->spawn_count && simulation.key_count < MOST_KEYS; i++) {
        if (level->spawns[i].carries_key) {
            simulation.key_tiles[simulation.key_count++] = level->spawns[i].tile;
        }
    }
    add_loose_keys(&simulation);
    simulation.goal = level->info.goal;
    simulation.ends_anywhere = level->info.goal != LEVEL_GOAL_EXIT && !level->info.has_exit;
    simulation.missing_keys = all_keys(&simulation);
    for (int i = 0; i < level->things.count; i++) {
        if (thing_is_switch(&level->things.all[i])) {
            simulation.things = &level->things;
            simulation.lever_gate_count++;
        }
    }
    return simulation;
}

void simulation_free(Simulation *simulation) {
    free(simulation->grid);
    simulation->grid = NULL;
}

void simulation_restart(Simulation *simulation, Point tile) {
    tile_changes_replace(&simulation->changes, simulation->grid, NULL, 0);
    simulation->runner = simulation_runner_at_rest(simulation->grid, tile);
    simulation->cue = 0;
    simulation->missing_keys = all_keys(simulation);
}

static bool is_lever_on(const Thing *thing, Point tile) {
    return thing->kind == THING_LEVER && point_equals(thing->tile, tile);
}

static bool raises_a_gate(const Simulation *simulation, const Thing *thing) {
    return thing->kind == THING_LEVER &&
           grid_tile(simulation->grid, thing->target) == TILE_GATE_SHUT;
}

// INT_MAX for a thing that a press of act would not work from here.
static int steps_to(const Simulation *simulation, const Thing *thing) {
    const Point hero_tile = body_tile(&simulation->runner.body);
    return thing_is_in_reach(thing, hero_tile) ? point_walking_distance(thing->tile, hero_tile)
                                               : INT_MAX;
}

// Strictly nearer than any other thing, so that the press is sure to go to this lever.
static bool is_nearest(const Simulation *simulation, const Thing *lever) {
    const int steps = steps_to(simulation, lever);
    for (int i = 0; i < simulation->things->count && steps != INT_MAX; i++) {
        const Thing *rival = &simulation->things->all[i];
        if (!is_lever_on(rival, lever->tile) && steps_to(simulation, rival) <= steps) {
            return false;
        }
    }
    return steps != INT_MAX;
}

const Thing *simulation_lever_in_reach(const Simulation *simulation) {
    for (int i = 0; simulation->things != NULL && i < simulation->things->count; i++) {
        const Thing *thing = &simulation->things->all[i];
        if (raises_a_gate(simulation, thing) && is_nearest(simulation, thing)) {
            return thing;
        }
    }
    return NULL;
}

static void pull_lever(Simulation *simulation) {
    const Thing *lever = simulation_lever_in_reach(simulation);
    for (int i = 0; lever != NULL && i < simulation->things->count; i++) {
        const Thing *thing = &simulation->things->all[i];
        if (is_lever_on(thing, lever->tile)) {
            tile_changes_raise_gate(&simulation->changes, simulation->grid, thing->target);
        }
    }
}

static void press_plate(Simulation *simulation, Point tile) {
    for (int i = 0; i < simulation->things->count; i++) {
        const Thing *thing = &simulation->things->all[i];
        if (thing->kind == THING_PLATE && point_equals(thing->tile, tile)) {
            tile_changes_raise_gate(&simulation->changes, simulation->grid, thing->target);
        }
    }
}

// The simulation's loot never moves. So this is the tile whose loot the game has in `tile` by now,
// or one outside the grid. Loot that a platform gathers on its way is not followed.
static Point loot_origin(const Simulation *simulation, Point tile) {
    const Grid *grid = simulation->grid;
    const uint32_t tick = simulation->runner.body.tick;
    const Point below = point_step(tile, DIRECTION_DOWN, 1);
    const Platform *platform = platforms_with_deck_in(&grid->platforms, below, tick);
    if (platform != NULL) {
        const Point origin =
            point_add(tile, point_subtract(platform->first_tile, platform_tile(platform, tick)));
        if (grid_cell(grid, origin).loot != LOOT_NONE) {
            return origin;
        }
    }
    const bool has_left = platforms_with_deck_in(&grid->platforms, below, 0) != NULL &&
                          grid_cell(grid, tile).loot != LOOT_NONE;
    return has_left ? (Point){-1, -1} : tile;
}

static void touch_coin(Simulation *simulation, uint8_t *rank) {
    if (*rank == simulation->wanted_rank) {
        simulation->missing_keys &= (KeySet)~MISSING_COIN;
    }
    if (*rank != 0 && simulation->takes_coins) {
        *rank = 0;
        simulation->coins_taken++;
    }
}

static void touch_coins(Simulation *simulation) {
    const Point first = body_first_tile(&simulation->runner.body);
    const Point last = body_last_tile(&simulation->runner.body);
    for (Point tile = first; tile.y <= last.y; tile.y++) {
        for (tile.x = first.x; tile.x <= last.x; tile.x++) {
            const Point origin = loot_origin(simulation, tile);
            if (grid_contains(simulation->grid, origin)) {
                touch_coin(simulation,
                           &simulation->coin_ranks[grid_index(simulation->grid, origin)]);
            }
        }
    }
}

KeySet simulation_keys_at(const Simulation *simulation, Point tile) {
    unsigned keys = 0;
    for (int i = 0; i < simulation->key_count; i++) {
        keys |= point_equals(tile, simulation->key_tiles[i]) ? 1U << i : 0;
    }
    return (KeySet)keys;
}

bool simulation_is_wanted_exit(const Simulation *simulation, Point tile) {
    const ExitChoice choice = point_equals(tile, simulation->fork_tile) ? EXIT_FORK : EXIT_FIRST;
    return simulation->ends_anywhere ||
           (grid_tile(simulation->grid, tile) == TILE_EXIT &&
            (simulation->wanted_exit == EXIT_EITHER || simulation->wanted_exit == choice));
}

bool simulation_may_tread(const Simulation *simulation, Point tile) {
    return grid_tile(simulation->grid, tile) == TILE_SPIKES ? simulation->allowances.treads_spikes
                                                            : simulation->allowances.treads_plates;
}

// OUTCOME_MOVED unless the way ends here.
static SimulationOutcome visit_tile(Simulation *simulation) {
    const Grid *grid = simulation->grid;
    const Point tile = body_tile(&simulation->runner.body);
    if (!grid_contains(grid, tile)) {
        return OUTCOME_MOVED;
    }
    const int cell = grid_index(grid, tile);
    if (simulation->cell_reach != NULL && simulation->cell_reach[cell] == CELL_UNREACHED) {
        simulation->cell_reach[cell] = CELL_REACHED;
    }
    if (simulation->goals != NULL) {
        return simulation->goals[cell] != 0 ? OUTCOME_ARRIVED : OUTCOME_MOVED;
    }
    if (simulation->missing_keys != 0) {
        simulation->missing_keys &=
            (KeySet)~simulation_keys_at(simulation, loot_origin(simulation, tile));
    }
    if (simulation->things != NULL && grid_tile(grid, tile) == TILE_PLATE) {
        press_plate(simulation, tile);
    }
    if (simulation->missing_keys != 0 ||
        (grid_tile(grid, tile) != TILE_EXIT && !simulation->ends_anywhere)) {
        return OUTCOME_MOVED;
    }
    return simulation_is_wanted_exit(simulation, tile) ? OUTCOME_ARRIVED : OUTCOME_HURT;
}

static RunnerEvents play_tick(Simulation *simulation, Command command) {
    Runner *runner = &simulation->runner;
    const RunnerEvents events = runner_step(runner, simulation->grid, command, simulation->perks);
    if (simulation->has_crumbling &&
        (runner->body.on_ground || simulation->changes.timed_count > 0)) {
        tile_changes_step(&simulation->changes, simulation->grid, runner);
    }
    return events;
}

// Whether a step only lets the timers run out, with the hero clear of every tile that they change.
static bool only_waits(const Simulation *simulation, RouteStep step) {
    const Runner *runner = &simulation->runner;
    return step.buttons == 0 && step.ticks > PROOF_HOLD_TICKS &&
           step.ticks >= simulation_ticks_to_settle(simulation) && simulation_is_safe(simulation) &&
           runner->hop_armed_ticks == 0 && platform_waits_are_undisturbed(simulation) &&
           point_equals(body_first_tile(&runner->body), body_last_tile(&runner->body));
}

static SimulationOutcome play_step(Simulation *simulation, RouteStep step) {
    if (only_waits(simulation, step)) {
        simulation_settle(simulation);
        simulation->runner.body.tick += (uint32_t)(step.ticks - PROOF_HOLD_TICKS);
        step.ticks = PROOF_HOLD_TICKS;
    }
    if ((step.buttons & BUTTON_ACT) != 0) {
        pull_lever(simulation);
    }
    SimulationOutcome outcome = OUTCOME_MOVED;
    for (int tick = 0; tick < step.ticks; tick++) {
        const RunnerEvents events = play_tick(simulation, route_step_command(step, tick));
        if ((events & RUNNER_FELL) != 0) {
            return OUTCOME_FELL;
        }
        if ((events & RUNNER_TROD_TRAP) != 0 &&
            !simulation_may_tread(simulation, body_tile(&simulation->runner.body))) {
            return OUTCOME_HURT;
        }
        if ((events & RUNNER_SPRUNG) != 0) {
            outcome = OUTCOME_SPRUNG;
            simulation->spring_tile = body_tile(&simulation->runner.body);
        }
        if (simulation->coin_ranks != NULL) {
            touch_coins(simulation);
        }
        const SimulationOutcome visit = runner_is_in_tile(&simulation->runner, simulation->grid)
                                            ? visit_tile(simulation)
                                            : OUTCOME_MOVED;
        if (visit != OUTCOME_MOVED) {
            return visit;
        }
    }
    return outcome;
}

SimulationOutcome simulation_play(Simulation *simulation, RouteStep step) {
    const SimulationOutcome outcome = play_step(simulation, step);
    if (simulation->runner.body.meets_platforms) {
        simulation->cue =
            platform_waits_cue(simulation, step.buttons == 0 && step.ticks > PROOF_HOLD_TICKS);
    }
    return outcome;
}

int simulation_ticks_to_settle(const Simulation *simulation) {
    const TileChanges *changes = &simulation->changes;
    const int regrow_ticks =
        changes->timed_count > 0 ? tile_changes_ticks_to_crumble(changes) + REGROW_TICKS : 0;
    return int_max(regrow_ticks, simulation->runner.hop_rest_ticks);
}

void simulation_settle(Simulation *simulation) {
    tile_changes_regrow(&simulation->changes, simulation->grid);
    simulation->runner.hop_rest_ticks = 0;
}

bool simulation_is_safe(const Simulation *simulation) {
    const Body *body = &simulation->runner.body;
    return body->on_ground && simulation->runner.platform_number == 0 &&
           tile_is_safe(simulation->grid, body_tile(body));
}
