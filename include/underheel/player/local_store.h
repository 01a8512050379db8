// The files of whoever runs the command.
#pragma once

#include "underheel/store/store.h"

#define DATA_DIR_HELP "  --data-dir DIR  where the player's files are\n"

// `data_dir` may be NULL. `room` holds the default, and must last as long as the store.
Store local_store(const char *data_dir, Path *room);
// A run's id, as typed.
bool local_store_run_id(const Store *store, const char *text, int *id, Problem *problem);
