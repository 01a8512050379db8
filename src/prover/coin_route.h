// A route that takes every coin. Coins are too many to be part of a search's state, so it goes in
// legs, each to the nearest coin or key. If it leaves some behind, it starts again with those
// first.
#pragma once

#include "prover/search.h"

// From the level's start to the wanted exit. False if none was found, which proves nothing.
// Otherwise free the route's steps.
bool coin_route_find(Search *search, StepList *route);
