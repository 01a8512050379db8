// Finds the places that the hero can enter but not finish from.
#pragma once

#include "underheel/prover/prover.h"
#include "underheel/prover/search.h"

// `reach` has found a route through the level, ending at the node `arrival`, and may be used up.
// Completes the proof's places and traps, within `max_states` more states.
void traps_find(Proof *proof, const Level *level, ProofDepth depth, Search *reach, int arrival,
                int max_states);
