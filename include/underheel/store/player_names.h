// Players' names on a server. A name is held by a link in names/, called by its skeleton and
// leading to its player's folder.
#pragma once

#include "underheel/base/phrase.h"
#include "underheel/store/player_folders.h"
#include "underheel/store/run_record.h"

#define NAMES_FOLDER "names"
#define NAME_FILE "name"
#define NAME_SEPARATORS " -_.'"
// A key's fingerprint starts with it. The rest names its player's folder.
#define KEY_PREFIX "SHA256:"

// False if the player has none yet.
bool name_load(const Store *store, char name[PLAYER_NAME_SIZE]);
// What is left of a name once all that is easily overlooked has gone: "Zoë B." gives "zoeb".
Phrase name_skeleton(Text name);
// Where the link of this name, or of one much like it, leads. That folder may be gone.
bool name_find_player(const char *root, Text name, PlayerFolder *player, Problem *problem);
// The same, or for a key's fingerprint, the folder that it has or would have.
bool name_or_key_find_player(const char *root, Text word, PlayerFolder *player, Problem *problem);
// As ssh-keygen prints it.
Phrase player_fingerprint(const PlayerFolder *player);
