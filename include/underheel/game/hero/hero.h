// The hero's part of a tick, and their hearts.
#pragma once

#include "underheel/game/world.h"

void hero_step(Tick tick, Command command);
// Puts the hero at rest in a tile, facing as before.
void hero_place(World *world, Point tile);
// Costs a heart, unless the buckler takes the blow. False if the hero is invulnerable.
bool hero_hurt(Tick tick, Cause cause);
// False if no heart was missing.
bool hero_heal(Tick tick);
// Takes a heart container. False if it is the last.
bool hero_give_up_container(Hero *hero);
// Whether a hop or the grapple takes the hero clear of something that is about to hit them.
bool hero_dodges(Tick tick);
