// What a server knows a player by.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/store/player_folders.h"

enum { KEY_ID_SIZE = 44 };

// A public key's SHA-256 fingerprint, with - and _ for + and /, so that it can name a file.
typedef struct {
    char text[KEY_ID_SIZE];
} KeyId;

// False unless the text is one public key.
bool key_identify(Text public_key, KeyId *key);
// Replaces `output` with ssh-keygen's line for each key that it accepts. False if there is none.
bool key_fingerprints(Text public_keys, Buffer *output);
bool key_equals(const KeyId *a, const KeyId *b);

// To and from a Store.player_folder.
Path key_folder(const KeyId *key);
KeyId key_of_folder(const char *player_folder);
