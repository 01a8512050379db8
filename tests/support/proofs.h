// Checks of the prover against the game itself.
#pragma once

#include "underheel/prover/prover.h"

// How the text of a level starts.
#define TOP "view: top\n[map]\n"
#define SIDE "view: side\n[map]\n"

// How many random levels a test tries: $SEEDS, if that is set.
uint64_t seed_count_or(uint64_t usual);

// Fails the test unless the route wins the level for every hero, unhurt, with no monsters.
void assert_route_wins(const Level *level, const Proof *proof);
