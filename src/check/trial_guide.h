// Which of a trial's worlds are the likelier to lead to a win. It only steers, so it may be wrong.
#pragma once

#include "underheel/game/world.h"
#include "underheel/level/flood.h"

typedef struct {
    Flood to_exit; // Through all but walls.
} TrialGuide;

TrialGuide trial_guide_create(const Level *level);
void trial_guide_free(TrialGuide *guide);
// At least 1. A place with twice the weight deserves half the tries.
int64_t trial_guide_weight(const TrialGuide *guide, const World *world);

// How far the hero's jump would carry them, in units from an arbitrary line. It is only for
// comparing heroes who are in the air at one spot, and face the same way.
int trial_guide_jump_range(const World *world);
// While a monster that started in the air is on its way down, time counts, and this is a number for
// the moment. Otherwise it is 0.
int trial_guide_moment(const World *world);
