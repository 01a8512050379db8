// Keeping a generated floor's offers worth the walk. A hand-made level's stay as they were written.
#pragma once

#include "underheel/game/world.h"

// Whether this hero could still get anything out of it, on this floor or later.
bool restock_is_useful(const World *world, const Hero *hero, GearKind gear);
// A relic that is, and is not cursed. GEAR_NONE if there is none.
GearKind restock_pick_relic(const World *world, const Hero *hero, Random *random);
// On entering a floor: leans each set of offers towards the hero's build, then as restock_offers.
void restock_floor(World *world, const Hero *hero);
// Replaces whatever is on offer and of no use.
void restock_offers(World *world, const Hero *hero);
