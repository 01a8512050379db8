// What shops, altars and cages hold.
#pragma once

#include "underheel/dungeon/draft.h"

// Gives a template's thing its gear, unlike any other on the floor, and its price. A heart stays.
// In a shop, an item stays an item and a relic a relic.
void stock_fill(Draft *draft, Thing *thing);
