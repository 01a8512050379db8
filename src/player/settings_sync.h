// Keeps a player's settings file in step with their session.
#pragma once

#include "underheel/player/player.h"

// Shows the first problem of the settings file, if it had any.
void settings_sync_tell_problem(const Player *player);
