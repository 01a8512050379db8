// Gear on offer: a shop's wares, an altar's relic, choices and prizes.
#pragma once

#include "underheel/game/tick.h"

// The hero takes it on its terms: buys, steals or sacrifices.
void offers_accept(Tick tick, Hero *hero, Thing *offer);
// Takes a prize under the hero, if it costs nothing and displaces nothing.
void offers_pick_up(Tick tick, Hero *hero, Thing *prize);
// A blast has reached this tile, which a shopkeeper takes for a robbery.
void offers_note_blast(Tick tick, Point tile);
