// Watching another player's game on the terminal.
#pragma once

#include "underheel/player/player.h"
#include "underheel/server/connections.h"

// It follows them from run to run. `watcher` outlasts it.
Overlay spectator_open(const Player *watcher, const Connection *watched);
