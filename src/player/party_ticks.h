// Keeping the session's run in step with its party's log. Each does nothing in a run alone.
#pragma once

#include "underheel/player/player.h"

// As LiveClient.keep_up.
bool party_ticks_keep_up(Player *player, int64_t *deadline_ms);
// Gives the session a key, in the world as it now is.
void party_ticks_input(Player *player, Input input, int64_t now_ms);
// To wait on, or -1.
int party_ticks_fd(const Player *player);
// Call it when that is readable.
void party_ticks_wake(Player *player);
