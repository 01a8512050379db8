// Finds softlocks: cells that the hero can enter but not finish from.
#pragma once

#include "prover/search.h"
#include "underheel/prover/prover.h"

// `search` has found the proof's route, ending at the node `arrival`. Its nodes are consumed, and
// its budget is spent. Fills in the proof's cell_reach and softlocks.
void softlocks_find(Proof *proof, const Level *level, ProofDepth depth, Search *search, int arrival,
                    Guide *guide);
