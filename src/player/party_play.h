// The party that the run in play belongs to, from entering the run until leaving it.
#pragma once

#include "underheel/player/player.h"

// For the run that `autosave` and `record` stand for. It takes the party, even if it fails, and may
// replace the world.
bool party_play_enter(Player *player, Party *party, World *world, Problem *problem);
// Tells the others that the run has ended. Like the next, it does nothing in a run alone.
void party_play_end(Player *player);
// Call it once the autosave is closed.
void party_play_leave(Player *player);
