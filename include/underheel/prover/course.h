// A level with the hero alone in it: as much of the game's step as a route depends on.
#pragma once

#include "underheel/level/level.h"
#include "underheel/prover/changes.h"
#include "underheel/prover/luck.h"
#include "underheel/prover/prover.h"

typedef enum {
    CELL_GIVES_KEY = 1 << 0,
    CELL_GIVES_JUMPS = 1 << 1, // To a falling hero who touches it, as a stomp does.
} CellBonus;

// Ways in which a search may be more generous than a proof. All zero is none.
typedef struct {
    bool treads_plates;
    bool treads_spikes;
    bool survives_falls;  // And goes on from the start.
    bool pulls_any_lever; // Of those in reach, even if another thing is as near.
    bool acts_every_tick;
    const uint8_t *bonuses; // A set of CellBonus for each cell, or NULL.
} Allowances;

typedef struct {
    // The state, which a search saves and restores.
    Runner runner;
    bool has_key; // Or needs none.
    Changes changes;

    Grid *grid; // A copy, with the changes laid in it.
    Gait gait;
    Point start_tile;
    Point key_tile;
    const Things *things; // NULL unless some are levers.
    bool has_crumbling;
    bool has_ladders;
    Point spring_tile; // The last that threw the hero.

    const uint8_t *goals; // If not NULL, cells that are set here take the place of the exits.
    uint8_t *places;      // If not NULL, it learns which cells the hero has reached.
    Allowances allowances;
} Course;

typedef enum {
    OUTCOME_MOVED,
    OUTCOME_SPRUNG, // Moved, by way of a spring.
    OUTCOME_ARRIVED,
    OUTCOME_FELL,
    OUTCOME_HURT,
} Outcome;

// With no key or levers.
Course course_on_grid(const Grid *grid, const Runner *runner, Gait gait);
// With the plain hero at the start. It refers to the level's things.
Course course_on_level(const Level *level);
void course_free(Course *course);
// Puts the hero at rest in a tile of the level as it was at first.
void course_restart(Course *course, Point tile, bool has_key);

// Plays a step, or as much of it as comes before the hero arrives, falls or is hurt.
// `luck` is NULL, for the game's own rules.
Outcome course_play(Course *course, RouteStep step, Luck *luck);

// The lever that a press of act is sure to pull, if that would raise a gate. Otherwise NULL.
const Thing *course_lever_in_reach(const Course *course);
// Whether the hero has the key on reaching this tile, which is inside the grid.
bool course_gives_key(const Course *course, Point tile);
// Whether the hero stands where they could wait for ever.
bool course_is_safe(const Course *course);

// A wait that is long enough for all to be calm.
int course_ticks_to_calm(const Course *course);
// Does at once what that wait would do.
void course_calm(Course *course);

// Whether waiting would change nothing: the hop is ready, and no tile is crumbling or growing.
static inline bool course_is_calm(const Course *course) {
    return course->changes.timed_count == 0 && course->runner.hop_rest_ticks == 0;
}
