// A folder of bundled levels, played in order.
#pragma once

#include "underheel/base/problem.h"
#include "underheel/level/bundle.h"
#include "underheel/level/level.h"

typedef struct {
    BundledFolder levels; // Empty for any other run.
    int index;
    bool is_tutorial; // A win goes straight on, and a death straight back.
} LevelSeries;

LevelSeries level_series_tutorial(void);
LevelSeries level_series_challenges(int index);
bool level_series_has_next(LevelSeries series);
// Reads the level that it is at.
bool level_series_load(LevelSeries series, Level *level, Problem *problem);
// Finds the challenge with this name in its header, and reads it. If none has, `series` is kept.
bool level_series_find_challenge(const char *name, LevelSeries *series, Level *level);
