// The worlds that a trial may go on from. They are kept by place, so that a place with many gets no
// more tries than one that is hard to come to.
#pragma once

#include "underheel/game/world.h"
#include "underheel/prover/budget.h"

typedef struct Situations Situations;

Situations *situations_create(const Level *level, Budget *budget);
void situations_free(Situations *situations);
// Keeps the world if it is unlike the others or has a better jump, and now and then otherwise.
// `label` is the caller's.
void situations_offer(Situations *situations, const World *world, int label, Random *random);
// Restores one from a place that has had few tries for its promise, and returns its label. One has
// been offered.
int situations_pick(Situations *situations, World *world, Random *random);
