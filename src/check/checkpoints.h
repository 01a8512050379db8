// The worlds that a trial may go on from. They are kept by place, so that a place with many gets no
// more tries than one that is hard to come to.
#pragma once

#include "underheel/game/world.h"
#include "underheel/prover/budget.h"

typedef struct Checkpoints Checkpoints;

Checkpoints *checkpoints_create(const Level *level, Budget *budget);
void checkpoints_free(Checkpoints *checkpoints);
// Keeps the world if it is unlike the others or has a better jump, and now and then otherwise.
// `label` is the caller's.
void checkpoints_offer(Checkpoints *checkpoints, const World *world, int label, Random *random);
// Restores one from a place that has had few tries for its promise, and returns its label. One has
// been offered.
int checkpoints_pick(Checkpoints *checkpoints, World *world, Random *random);
