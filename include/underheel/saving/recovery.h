// Moving runs from their spares into the data folder, and filing their scores. A spare stays if it
// is in use, or if the folder still cannot take it.
#pragma once

#include "underheel/store/store.h"

// Those of every player under the store's root. This process must not be playing any.
void recovery_restore_all(const Store *store);
// False if the run still has a spare. This process must not be playing it.
bool recovery_restore_run(const Store *store, int id);
