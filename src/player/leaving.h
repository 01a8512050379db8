// Leaving the game while a run cannot be written anywhere.
#pragma once

#include "underheel/player/player.h"

// True if nothing would be lost. Otherwise it sets `waits_to_leave`, and a screen says why.
bool leaving_begin(Player *player);
