// The count that the first hero at an exit starts for the rest.
#pragma once

#include "underheel/game/tick.h"

// The hero waits in the open exit that they have reached, out of play.
void departure_arrive(Tick tick, Hero *hero);
// True when the party leaves: nobody is still in play, or the count has run out.
bool departure_step(World *world);
