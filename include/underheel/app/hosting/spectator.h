// Watching another player's game on the terminal.
#pragma once

#include "underheel/app/hosting/seats.h"
#include "underheel/app/player.h"

// It follows them from run to run. `watcher` outlasts it.
Sideshow spectator_open(const Player *watcher, const Occupant *watched);
