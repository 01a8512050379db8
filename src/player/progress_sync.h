// Giving the session the player's progress, and the choices that they last played with.
#pragma once

#include "underheel/player/player.h"

// As stored_progress_read, with the deeds of any runs that are waiting to be written.
bool progress_sync_read(const Player *player, Progress *progress, Problem *problem);
