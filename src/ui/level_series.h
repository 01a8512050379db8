// A folder of bundled levels, played in order.
#pragma once

#include "underheel/base/problem.h"
#include "underheel/level/bundle.h"
#include "underheel/level/pack.h"

typedef struct {
    BundledFolder levels; // Empty for any other run.
    int index;
    bool is_tutorial; // A win goes straight on, and a death straight back.
} LevelSeries;

LevelSeries level_series_tutorial(void);
LevelSeries level_series_challenges(int index);
bool level_series_has_next(LevelSeries series);
// Reads the level that it is at. NULL on failure.
Pack *level_series_load(LevelSeries series, Problem *problem);
// Finds the challenge with this name in its header, and reads it. If none has, it gives NULL and
// `series` is kept.
Pack *level_series_find_challenge(const char *name, LevelSeries *series);
