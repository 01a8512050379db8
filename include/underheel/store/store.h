// Where a player's files are. docs/files.md describes them.
#pragma once

#include "underheel/base/problem.h"

#include "underheel/io/path.h"

// Under the root, with a folder for each player on a server.
#define STORE_GUESTS_FOLDER "players"
#define STORE_UNFILED_FOLDER "unfiled"
#define STORE_SCORE_DATABASE "scores.sqlite"

typedef struct {
    const char *root; // Holds the scores, which all of its players share.
    // The player's own, from the root: "." unless they are a guest.
    const char *player_folder;
    // If set, a score is ranked only if this accepts its recording.
    bool (*verifies)(const char *recording_path);
} Store;

// Whether the player is a server's guest, and whether the root has any.
bool store_is_guests(const Store *store);
bool store_has_guests(const Store *store);

// $HOME, or else the account's own.
const char *store_home_folder(void);
// By the XDG rules.
Path store_default_root(void);
Path store_default_config(void);

// A file or folder in the player's own folder.
Path store_path(const Store *store, const char *name);
Path store_run_folder(const Store *store, int run_id);
// Of the player's own levels and packs. It may not exist yet.
Path store_levels_folder(const Store *store);

// A flag is an empty file in marks/. True only for the one call that first sets it.
bool store_set_flag(const Store *store, const char *name);
bool store_has_flag(const Store *store, const char *name);
void store_clear_flag(const Store *store, const char *name);
