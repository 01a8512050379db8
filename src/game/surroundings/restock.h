// Keeping a generated floor's offers worth the walk. A hand-made level's stay as they were written.
#pragma once

#include "underheel/game/world.h"

// One that the hero could use, and that is neither cursed nor on offer. Or GEAR_NONE.
GearKind restock_pick_relic(const World *world, const Hero *hero, Random *random);
// On entering a floor: leans each set of offers towards its hero's build, then as restock_offers.
void restock_floor(World *world);
// Replaces whatever is on offer to this hero and of no use.
void restock_offers(World *world, const Hero *hero);
// Takes away every ware and keeper, in a hand-made level too.
void restock_close_shops(Things *things);
