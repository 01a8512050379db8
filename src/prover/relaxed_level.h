// A level made easier by some aids, and by no less than they could do in real play.
#pragma once

#include "prover/reach.h"
#include "underheel/prover/aids.h"

typedef struct {
    Simulation simulation;
    Grants grants;
    Aids aids_on_offer; // Those that the level has, where no wall now keeps the hero from them.
    bool is_walled_off; // Not even a flying hero could finish.
    bool may_fly;       // An aid goes so far that only walls can rule a way out.
    uint8_t *bonuses;   // Those of `grants`.
} RelaxedLevel;

// It refers to the level's things.
RelaxedLevel relaxed_level_make(const Level *level, Aids aids, ExitChoice wanted);
// Whether a monster may come to any of the cells that are set, by grid_index.
bool relaxed_level_has_monster_in(const Level *level, Aids aids, const bool *cells);
void relaxed_level_free(RelaxedLevel *relaxed);
