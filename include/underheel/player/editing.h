// Opening the level editor for a player. Each opens it in front of the screen that is open.
#pragma once

#include "underheel/player/player.h"

// What a command line names: a file, which need not exist, or a bundled level. Any but a level file
// opens as a copy, and so does one that is given options. Leaving the editor ends the session.
bool editing_open_named(Player *player, const LevelSource *source, Problem *problem);
// The same within the levels folder, for a guest, who may name nothing else: "cave", "pack/cave".
bool editing_open_own_named(Player *player, Text name, Problem *problem);
// A file in the levels folder, which need not exist.
bool editing_open_own(Player *player, const Path *path, Problem *problem);
// A copy of a bundled level, to be saved in the levels folder.
bool editing_open_bundled(Player *player, const char *name, Problem *problem);
// Goes on with any unsaved work in the levels folder.
void editing_resume(Player *player);
