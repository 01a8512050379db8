// Going back into a suspended run.
#pragma once

#include "underheel/player/player.h"

// As player_resume, for a given run. `party` is the run's own if that is open already, and else
// NULL. It takes the party, even if it fails.
bool resuming_enter(Player *player, int id, Party *party, Problem *problem);
