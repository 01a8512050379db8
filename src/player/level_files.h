// Naming and writing a player's level files.
#pragma once

#include "underheel/player/player.h"

#define LEVEL_SUFFIX ".txt"

enum { FILE_OVERHEAD_BYTES = 4096 }; // What even an empty folder takes.

// Whether what was typed can name a level or a pack. Such a name leads out of no folder.
bool level_files_check_name(Text name, Problem *problem);
// In that folder, with the suffix that marks a level unless it has it. The name has been checked.
Path level_files_path(const char *folder, Text name);
// The same, with a number after the name if need be, so that no file has it.
Path level_files_free_path(const char *folder, Text name);
// A link that leads nowhere counts too.
bool level_files_exists(const char *path);
// Refuses a link whose file is gone, since saving would put a file in the link's place.
bool level_files_check_link(const char *path, Problem *problem);
bool level_files_check_free(const Path *path, Problem *problem);

// How many more bytes the player may store, after making room for this many if need be.
int64_t level_files_room(Player *player, int64_t bytes);
bool level_files_check_room(Player *player, int64_t bytes, Problem *problem);
// Replaces the file at once, or the one that it links to, and keeps its permissions.
bool level_files_write(const Player *player, const char *path, Text text, Problem *problem);
