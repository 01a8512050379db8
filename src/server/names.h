// Players' names: picked once, plain, and unlike each other.
#pragma once

#include "underheel/store/store.h"
#include "underheel/ui/settings.h"

// False if the player has none yet.
bool name_load(const Store *store, char name[PLAYER_NAME_SIZE]);
// Makes it the player's own for good, or says why not.
bool name_claim(const Store *store, Text typed, char name[PLAYER_NAME_SIZE], Problem *problem);
