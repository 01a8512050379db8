#include "prover/softlocks.h"

#include "prover/escape_search.h"
#include "prover/open_space.h"
#include "prover/reach.h"

typedef struct {
    Proof *proof;
    const Level *level;
    Simulation *simulation;
    bool has_gear;
    EscapeSearch escapes;
} SoftlockFinder;

static CellReach reach_at(const SoftlockFinder *finder, Point tile) {
    return finder->proof->cell_reach[grid_index(&finder->level->grid, tile)];
}

static void note_doubt(SoftlockFinder *finder, Point tile) {
    Proof *proof = finder->proof;
    proof->softlocks_undecided = true;
    if (!proof->has_doubtful_tile && !budget_is_spent(finder->escapes.search.budget)) {
        proof->has_doubtful_tile = true;
        proof->doubtful_tile = tile;
    }
}

// Judges the simulation's state, and lays the answer to the tile.
static void judge_place(SoftlockFinder *finder, Point tile) {
    const Escape escape = escape_search_run(&finder->escapes);
    if (escape == ESCAPE_UNDECIDED) {
        note_doubt(finder, tile);
    } else if (escape == ESCAPE_IMPOSSIBLE && reach_at(finder, tile) != CELL_SOFTLOCK) {
        finder->proof->cell_reach[grid_index(&finder->level->grid, tile)] = CELL_SOFTLOCK;
        finder->proof->softlock_count++;
    }
}

// Runs the search to its end, and judges where it has been. A hero who is stuck ends up on safe
// ground, or on a spring for ever.
static void judge_reached(SoftlockFinder *finder, Search *search) {
    finder->simulation->cell_reach = finder->proof->cell_reach;
    while (search_next(search) != NO_NODE) {
    }
    finder->simulation->cell_reach = NULL;
    for (int i = 0; i < search->node_count; i++) {
        const Node *node = &search->nodes[i];
        if (node->is_safe && node->outcome != OUTCOME_ARRIVED) {
            search_restore(search, i);
            judge_place(finder, tile_under(node->runner.at));
        } else if (node->outcome == OUTCOME_SPRUNG && finder->level->grid.view == VIEW_SIDE) {
            search_restore(search, node->parent);
            simulation_play(finder->simulation, node->step);
            judge_place(finder, finder->simulation->spring_tile);
        }
    }
}

// Starts a coarse search from all along the route, and so from beyond its hardest jumps too.
static void begin_along_route(SoftlockFinder *finder, Search *search) {
    const Proof *proof = finder->proof;
    simulation_restart(finder->simulation, finder->level->info.start_tile);
    search_begin(search, PRECISION_COARSE);
    for (const RouteStep *step = proof->route; step < proof->route + proof->route_length; step++) {
        for (int tick = 0; tick < step->ticks; tick += PROOF_HOLD_TICKS) {
            const RouteStep hold = {route_step_command(*step, tick), PROOF_HOLD_TICKS};
            if (simulation_play(finder->simulation, hold) != OUTCOME_ARRIVED) {
                search_add_start(search);
            }
        }
    }
}

static bool could_hold_hero(const SoftlockFinder *finder, Point tile) {
    const Grid *grid = finder->simulation->grid;
    const TileKind kind = grid_tile(grid, tile);
    return kind == TILE_SPRING || (kind == TILE_SPIKES && finder->has_gear) ||
           (kind != TILE_EXIT && tile_is_safe(grid, tile));
}

// The tiles that no wall parts from the start, with no lever pulled. Try them furthest first: that
// is mostly nearest the exit, so each answer shortens the next search.
static Flood open_space(SoftlockFinder *finder) {
    simulation_restart(finder->simulation, finder->level->info.start_tile);
    return open_space_around(finder->simulation->grid, finder->level->info.start_tile);
}

// Gear could take the hero to any of it, with no key. Safe tiles in `judged` keep their answers.
static void judge_space(SoftlockFinder *finder, const Flood *space, const Flood *judged) {
    for (int i = space->count - 1; i >= 0; i--) {
        const Point tile = space->tiles[i];
        const bool is_judged = flood_steps(judged, tile) != FLOOD_UNREACHED &&
                               tile_is_safe(finder->simulation->grid, tile);
        if (!is_judged && could_hold_hero(finder, tile) &&
            reach_at(finder, tile) != CELL_SOFTLOCK) {
            simulation_restart(finder->simulation, tile);
            judge_place(finder, tile);
        }
    }
}

static bool would_be_stuck_in(SoftlockFinder *finder, Point tile) {
    simulation_restart(finder->simulation, tile);
    return could_hold_hero(finder, tile) && escape_search_run(&finder->escapes) != ESCAPE_POSSIBLE;
}

static bool is_all_escapable(SoftlockFinder *finder) {
    Flood space = open_space(finder);
    int left = space.count;
    while (left > 0 && !would_be_stuck_in(finder, space.tiles[left - 1])) {
        left--;
    }
    flood_free(&space);
    return left == 0;
}

static void judge_coarse_reach(SoftlockFinder *finder, Search *search) {
    if (search->guide != NULL) {
        begin_along_route(finder, search);
    }
    search->reserve_units = search->budget->units_left / 2;
    judge_reached(finder, search);
    // Keys multiply the states, but a place that can be left without them can be left with any.
    if (search->met_bound && (finder->simulation->things != NULL || !is_all_escapable(finder))) {
        finder->proof->softlocks_undecided = true;
    }
}

static void look_closer(SoftlockFinder *finder, Search *search, Point tile) {
    Simulation *simulation = finder->simulation;
    simulation_restart(simulation, finder->level->info.start_tile);
    Guide guide = guide_create(simulation, tile);
    search_begin_guided(search, PRECISION_FINE, &guide);
    judge_reached(finder, search);
    search->guide = NULL;
    guide_free(&guide);
    if (reach_at(finder, tile) == CELL_UNREACHED && search->met_bound) {
        note_doubt(finder, tile);
    }
}

// Looks for a place that would trap the hero, and that only a perfect jump gets to.
static void judge_unreached(SoftlockFinder *finder, Search *search) {
    Flood space = open_space(finder);
    Reach reach = {0};
    for (int i = space.count - 1; i >= 0; i--) {
        const Point tile = space.tiles[i];
        const int cell = grid_index(&finder->level->grid, tile);
        if (reach_at(finder, tile) != CELL_UNREACHED ||
            (reach.cells != NULL && !reach.cells[cell]) || !would_be_stuck_in(finder, tile)) {
            continue;
        }
        if (reach.cells == NULL) {
            simulation_restart(finder->simulation, finder->level->info.start_tile);
            reach = reach_find_all(finder->simulation, (Grants){0}, search->budget);
        }
        if (reach.cells[cell]) {
            look_closer(finder, search, tile);
            break;
        }
    }
    reach_free(&reach);
    flood_free(&space);
}

// False if there are none.
static bool break_cracked_walls(Grid *grid) {
    const uint64_t digest_before = grid->digest;
    for (Point tile = {0}; tile.y < grid->height; tile.y++) {
        for (tile.x = 0; tile.x < grid->width; tile.x++) {
            if (grid_tile(grid, tile) == TILE_CRACKED_WALL) {
                grid_put_tile(grid, tile, TILE_FLOOR);
            }
        }
    }
    return grid->digest != digest_before;
}

static void judge_with_gear(SoftlockFinder *finder) {
    const Flood none = {0};
    Flood space = open_space(finder);
    judge_space(finder, &space, &none);
    if (break_cracked_walls(finder->simulation->grid)) {
        escape_search_forget(&finder->escapes, ESCAPE_IMPOSSIBLE);
        // In side view a wall may have been a step.
        const bool is_side_view = finder->level->grid.view == VIEW_SIDE;
        if (is_side_view) {
            escape_search_forget(&finder->escapes, ESCAPE_POSSIBLE);
        }
        Flood wider = open_space(finder);
        judge_space(finder, &wider, is_side_view ? &none : &space);
        flood_free(&wider);
    }
    flood_free(&space);
}

void softlocks_find(Proof *proof, const Level *level, ProofDepth depth, Search *search, int arrival,
                    Guide *guide) {
    SoftlockFinder finder = {
        .proof = proof,
        .level = level,
        .has_gear = depth == PROVE_NO_SOFTLOCKS_WITH_GEAR,
        .simulation = search->simulation,
        .escapes = {.search = {.simulation = search->simulation, .budget = search->budget},
                    .guide = guide}};
    finder.simulation->cell_reach = NULL;
    escape_search_note_route(&finder.escapes, search, arrival);
    // Without levers, the open space holds every place that a search could come to.
    if (!finder.has_gear || finder.simulation->things != NULL) {
        judge_coarse_reach(&finder, search);
    }
    if (finder.has_gear) {
        judge_with_gear(&finder);
    } else {
        judge_unreached(&finder, search);
    }
    proof->state_count += finder.escapes.search.state_count;
    escape_search_free(&finder.escapes);
}
