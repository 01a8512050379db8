// Renaming, moving and deleting the levels and packs in a player's levels folder. None replaces a
// file, and none touches a level that has unsaved work.
#pragma once

#include "underheel/player/player.h"

// A level's header takes the name too.
bool level_filing_rename(Player *player, const Path *path, Text name, Problem *problem);
// Into the pack of that name, which it makes if need be, or with no name out of any. A pack that is
// left empty goes.
bool level_filing_move(Player *player, const Path *path, Text pack_name, Problem *problem);
bool level_filing_delete(Player *player, const Path *path, Problem *problem);
