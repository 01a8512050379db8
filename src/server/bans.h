// Banned keys. Each is a file in bans/, which holds the name that its player had, and outlasts
// them.
#pragma once

#include "underheel/base/player_name.h"
#include "underheel/server/key_id.h"

typedef struct {
    KeyId key;
    char name[PLAYER_NAME_SIZE];
} Ban;

typedef struct {
    Ban *all; // Release it with free().
    int count;
} Bans;

bool ban_holds(const char *root, const KeyId *key);
bool ban_add(const char *root, const KeyId *key, const char *name, Problem *problem);
bool ban_lift(const char *root, const KeyId *key, Problem *problem);
Bans bans_list(const char *root);
