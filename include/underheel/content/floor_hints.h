// A line on what a generated floor holds.
#pragma once

#include "underheel/base/phrase.h"
#include "underheel/content/run_plan.h"

// Its feature, its event or both: "shop", "tremor", "shop, tremor". Not for a lair.
Phrase floor_hints_label(const FloorPlan *plan);
const char *floor_hints_of_feature(FloorFeature feature);
// On its boss, its event or its feature.
const char *floor_hints_of_plan(const FloorPlan *plan);
