// What the run in play is timed against: a level's medals, the player's best time and a ghost.
#pragma once

#include "underheel/base/phrase.h"
#include "underheel/ui/backend.h"
#include "underheel/view/scene.h"

// Start from {0}.
typedef struct {
    bool is_partial; // It starts part-way through a pack, so no time compares with its own.
    Medals medals;
    bool is_timed;      // A win goes into the player's best times.
    int64_t best_ticks; // Before this try, or 0.

    GhostChoice choice;
    bool has_ghost;
    Ghost ghost;
    uint64_t layout; // Of the floor in play, if there is a ghost.
    bool has_gap;
    int64_t gap_ticks; // Behind the ghost at the last split that both have.
    bool has_outlasted_ghost;
} Race;

// What a race adds to a frame.
typedef struct {
    Phrase clock; // Either may be empty.
    Phrase standing;
    bool shows_ghost;
    Body ghost;
} RaceFrame;

void race_clear(Race *race);
// For a run that the backend has begun or resumed. It has no ghost until one is chosen.
void race_start(Race *race, const Backend *backend, const RunPlan *plan);
// In place of any other.
void race_choose_ghost(Race *race, const Backend *backend, GhostChoice choice, const World *world);
// Takes in a tick, and tells the scene of any split.
void race_observe(Race *race, const World *world, const Events *events, Scene *scene);

RaceFrame race_frame(const Race *race, const World *world);
// For a won level: its medal, and the gaps to the next, the best time and the ghost. It may be
// empty.
Phrase race_result(const Race *race, const World *world);
