// Where a party's shared files are. Its run is stored as a copy among each member's own.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "underheel/store/store.h"

// Under the root.
#define PARTIES_FOLDER "parties"

Path party_folder(const char *root, uint64_t party_id);
Path party_log_path(const char *root, uint64_t party_id);

// Whether nobody can play on in its run.
bool party_is_over(const char *root, uint64_t party_id);
void party_mark_over(const char *root, uint64_t party_id);
