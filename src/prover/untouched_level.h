// A level in which only what the hero has come near can change. Monsters crack no tile and pull no
// lever, so until the hero does they keep to a smaller range.
#pragma once

#include "underheel/level/level.h"

// Copies the level, with a wall for each crumbling tile and no lever, except beside the cells that
// are set in `reached`, by grid_index.
void untouched_level_make(Level *untouched, const Level *level, const bool *reached);
