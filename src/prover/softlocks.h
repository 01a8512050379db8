// Finds softlocks: cells that the hero can enter but not finish from.
#pragma once

#include "prover/search.h"
#include "underheel/prover/prover.h"

// `reach` has found a route through the level, ending at the node `arrival`. Its nodes are
// consumed. Fills in the proof's cell_reach and softlocks, within `max_states` more states.
void softlocks_find(Proof *proof, const Level *level, ProofDepth depth, Search *reach, int arrival,
                    int max_states);
