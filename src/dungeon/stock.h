// What shops, altars, cages and trophies hold.
#pragma once

#include "underheel/dungeon/draft.h"

// Gives a thing its gear, unlike any other on the floor, and its price. A heart stays, an item
// becomes some plain item, and anything else a relic.
void stock_fill(Draft *draft, Thing *thing);
