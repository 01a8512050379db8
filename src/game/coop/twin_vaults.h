// Vaults that take two heroes to open. They change no tile, so a floor's proof still holds.
#pragma once

#include "underheel/game/tick.h"

// Adds one, with its plates, if the generated floor has room. It has no gear until it is restocked.
void twin_vaults_add(World *world);
void twin_vaults_step(Tick tick);
