// The run in play, from its start or resumption until it is left.
#pragma once

#include "underheel/player/player.h"

// Tells the player and the server of the run that `autosave` and `record` now stand for.
void current_run_enter(Player *player);
// Leaves no trace of it, whether or not it has been written.
void current_run_delete(Player *player);
// For a player who chooses to leave: a run with no move in it would only hide their last one from
// Continue. A daily is kept, as it holds their one try, and so is a party's run.
void current_run_drop_if_unplayed(Player *player);
// Acts on a change in an autosave's status. Call it when `wake` is readable.
void current_run_check_autosave(Player *player);
