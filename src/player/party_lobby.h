// A player among the lobbies: looking at the open ones, or waiting in one.
#pragma once

#include "underheel/player/player.h"

// Goes into the lobby, or into the run if the party is now full or the player is coming back to it.
bool party_lobby_join(Player *player, const PartyRequest *request, Problem *problem);
// Call it when `lobbies.news_fd` is readable.
void party_lobby_take_news(Player *player);
