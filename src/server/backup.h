// A tar archive of a data folder, made while its games go on.
#pragma once

#include "underheel/store/store.h"

// `archive` is an empty file, open for reading and writing. It is read back and compared with what
// went into it, and the copy's runs are opened.
bool backup_write(const Store *store, int archive, bool compresses, Problem *problem);
