// Drafts: the editor's unsaved work on each level file. They lie in the player's drafts/, or where
// spares do while that cannot be written.
#pragma once

#include <sys/types.h>

#include "underheel/base/buffer.h"
#include "underheel/store/store.h"

// What a level's file is known by, however its path is spelt, and whether or not it exists: its
// path from the levels folder, or for one that is elsewhere its real path.
typedef struct {
    Path path;
} DraftKey;

DraftKey draft_key(const Store *store, const char *level_path);

// Adds what a draft's file holds. `base_hash` stands for the level's file as the work began.
void draft_encode(const DraftKey *key, uint64_t base_hash, Text text, Buffer *contents);
bool draft_write(const Store *store, const DraftKey *key, Text contents, Problem *problem);
// False if there is none.
bool draft_read(const Store *store, const DraftKey *key, uint64_t *base_hash, Buffer *text);
bool draft_exists(const Store *store, const DraftKey *key);
void draft_remove(const Store *store, const DraftKey *key);
// The level of the newest draft in the levels folder. False if there is none.
bool draft_find_own(const Store *store, Path *level_path);

// Keeps other processes from editing that level until the descriptor is closed. Returns one that is
// editing it, or else 0. The descriptor is -1 then, and on a disk that cannot take a lock.
pid_t draft_lock(const Store *store, const DraftKey *key, int *descriptor);
