// A hero who starts in the air, beside monsters that drop out of the level. A Reach lets such a
// monster throw them at any time, but it is there for only a moment, so that is played out in full.
#pragma once

#include "underheel/level/level.h"
#include "underheel/prover/budget.h"

// Takes out the monsters that have nothing under them. False if there was none.
bool stranded_start_remove_droppers(Level *level);
// True only if, whatever the hero presses, they touch no tile or thing and no other monster before
// the droppers are gone and a fall has put them back at the start.
bool stranded_start_is_certain(const Level *level, Budget *budget);
