// Where monsters and hazards could hand the hero the key, or throw them upwards.
#pragma once

#include "underheel/prover/aids.h"

// A set of CellBonus for each cell, to be freed. `opened` is as in a MonsterRange.
uint8_t *cell_bonuses_make(const Level *level, const Grid *opened, Aids aids);
