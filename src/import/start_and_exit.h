// Giving a level the start and the exit that its file lacks.
#pragma once

#include "underheel/base/problem.h"
#include "underheel/level/level.h"

// Each is an option's text as typed, or NULL to keep the level's own. A level that is left with no
// start gets one that is safe, roomy and far from the exit. A problem has no line.
bool level_place_start_and_exit(Level *level, const char *start_option, const char *exit_option,
                                Problem *problem);
