// Players' names: picked once, plain, and unlike each other.
#pragma once

#include "underheel/store/player_names.h"

// Makes it the player's own, or says why not.
bool name_claim(const Store *store, Text typed, char name[PLAYER_NAME_SIZE], Problem *problem);
// Gives the player a name that is held, for when its owner has moved to this folder.
bool name_relink(const Store *store, const char *name, Problem *problem);
// Frees each name that the player holds but this one, and returns how many.
int names_release(const Store *store, const char *kept_name);
