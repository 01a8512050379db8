// The players' folders under a root, and the ids that tell whose each is even after a rename.
#pragma once

#include "underheel/store/store.h"

enum { PLAYER_FOLDER_SIZE = 96 };

typedef struct {
    char path[PLAYER_FOLDER_SIZE];      // From the root, as Store.player_folder is.
    char player_id[PLAYER_FOLDER_SIZE]; // The path, until the folder is given an id.
} PlayerFolder;

typedef struct {
    PlayerFolder *all; // Release it with free().
    int count;
} PlayerFolders;

PlayerFolder player_folder_read(const char *root, const char *path);
bool player_folder_exists(const char *root, const PlayerFolder *player_folder);
// Gives a guest's folder a random id, unless it has one or is gone. One process at a time.
bool player_folder_give_id(const char *root, PlayerFolder *player_folder, Problem *problem);

// The root's own, and then each guest's.
PlayerFolders player_folders_list(const char *root);
// Where that player's folder is now, or NULL.
const PlayerFolder *player_folders_find(const PlayerFolders *player_folders,
                                        const PlayerFolder *player_folder);
