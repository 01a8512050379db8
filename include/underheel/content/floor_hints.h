// A line on what a generated floor holds.
#pragma once

#include "underheel/content/run_plan.h"

const char *floor_hints_of_feature(FloorFeature feature);
// On its boss, its event or its feature.
const char *floor_hints_of_plan(const FloorPlan *plan);
