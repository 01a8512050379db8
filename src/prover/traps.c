#include "underheel/prover/traps.h"

#include "underheel/physics/collision.h"
#include "underheel/prover/escape.h"
#include "underheel/prover/open_space.h"

typedef struct {
    Proof *proof;
    const Level *level;
    Course *course;
    bool has_gear;
    Escapes escapes;
} Survey;

// Whether the hero, as the course has them, is known to be stuck.
static bool is_stuck(Survey *survey) {
    const Escape escape = escapes_judge(&survey->escapes);
    survey->proof->traps_undecided |= escape == ESCAPE_UNDECIDED;
    return escape == ESCAPE_IMPOSSIBLE;
}

static bool is_trap(const Survey *survey, Point tile) {
    return survey->proof->places[grid_index(&survey->level->grid, tile)] == PLACE_TRAP;
}

static void mark_trap(Survey *survey, Point tile) {
    if (!is_trap(survey, tile)) {
        survey->proof->places[grid_index(&survey->level->grid, tile)] = PLACE_TRAP;
        survey->proof->trap_count++;
    }
}

static void judge_place(Survey *survey, Point tile) {
    if (is_stuck(survey)) {
        mark_trap(survey, tile);
    }
}

static void finish_reach(Survey *survey, Search *reach) {
    survey->course->places = survey->proof->places;
    while (search_next(reach) != NO_NODE) {
    }
    survey->course->places = NULL;
    survey->proof->traps_undecided |= reach->met_bound;
}

// A hero who is stuck ends up on safe ground, or on a spring for ever.
static void judge_reached(Survey *survey, const Search *reach) {
    for (int i = 0; i < reach->node_count; i++) {
        const Node *node = &reach->nodes[i];
        if (node->is_safe && node->outcome != OUTCOME_ARRIVED) {
            search_restore(reach, i);
            judge_place(survey, tile_under(node->pose.at));
        } else if (node->outcome == OUTCOME_SPRUNG && survey->level->grid.view == VIEW_SIDE) {
            search_restore(reach, node->parent);
            course_play(survey->course, node->step, NULL);
            judge_place(survey, survey->course->spring_tile);
        }
    }
}

static bool could_hold_hero(const Survey *survey, Point tile) {
    const Grid *grid = survey->course->grid;
    const TileKind kind = grid_tile(grid, tile);
    return kind == TILE_SPRING || (kind == TILE_SPIKES && survey->has_gear) ||
           (kind != TILE_EXIT && tile_is_safe(grid, tile));
}

// Puts the hero on each footing in open space that is not a known trap, with no lever pulled and
// no key, and says whether they are stuck on any. With gear they could be there, so it is a trap.
static bool judge_open_space(Survey *survey) {
    const Level *level = survey->level;
    const bool has_key = level_key_carrier(level) == NULL;
    Course *course = survey->course;
    course_restart(course, level->info.start_tile, has_key);
    const OpenSpace space = open_space_around(course->grid, level->info.start_tile);
    bool found = false;
    // Furthest first: that is mostly nearest the exit, so each answer shortens the next search.
    for (int i = space.count - 1; i >= 0; i--) {
        const Point tile = space.tiles[i];
        if (!could_hold_hero(survey, tile) || is_trap(survey, tile)) {
            continue;
        }
        course_restart(course, tile, has_key);
        if (is_stuck(survey)) {
            found = true;
            if (survey->has_gear) {
                mark_trap(survey, tile);
            }
        }
    }
    free(space.tiles);
    return found;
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

static void judge_with_gear(Survey *survey) {
    judge_open_space(survey);
    if (break_cracked_walls(survey->course->grid)) {
        hash_set_clear(&survey->escapes.dead_ends);
        // In side view a wall may have been a step.
        if (survey->level->grid.view == VIEW_SIDE) {
            hash_set_clear(&survey->escapes.leads_on);
        }
        judge_open_space(survey);
    }
}

static void judge_exact_reach(Survey *survey, Search *reach) {
    search_restore(reach, 0);
    search_begin(reach, GRAIN_EXACT);
    finish_reach(survey, reach);
    judge_reached(survey, reach);
}

void traps_find(Proof *proof, const Level *level, ProofDepth depth, Search *reach, int arrival,
                int max_states) {
    Survey survey = {.proof = proof,
                     .level = level,
                     .has_gear = depth == PROVE_NO_TRAPS_WITH_GEAR,
                     .course = reach->course,
                     .escapes.search = {.course = reach->course, .states_left = max_states}};
    finish_reach(&survey, reach);
    escapes_note_way(&survey.escapes, reach, arrival);
    judge_reached(&survey, reach);
    if (survey.has_gear) {
        judge_with_gear(&survey);
    } else if (reach->grain < GRAIN_EXACT && judge_open_space(&survey)) {
        // The hero would be stuck somewhere that a closer search might yet reach.
        judge_exact_reach(&survey, reach);
    }
    proof->state_count += survey.escapes.search.state_count;
    escapes_free(&survey.escapes);
}
