// Going into the run of a party that has started. Each takes the party, even if it fails.
#pragma once

#include "underheel/player/player.h"

// For a party in which the player has a seat, but no copy of the run yet.
bool party_entry_start(Player *player, Party *party, Problem *problem);
// Back into the player's own seat, if they have one that is free.
bool party_entry_return(Player *player, Party *party, const Member *member, Problem *problem);
