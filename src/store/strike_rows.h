// The file `struck` lists the scores that a host has taken out of the tables, so that no rebuild
// brings them back. The score database keeps a copy.
#pragma once

#include <sqlite3.h>

#include "underheel/store/store.h"

extern const char strike_rows_schema[];

Path strike_file_path(const char *root);
// Whether the file has changed since the database took it in.
bool strike_rows_are_stale(sqlite3 *database, const char *root);
// Takes it in, and deletes every struck score, and with any, the sums of progress. After a failure
// the problem is set, unless it is the database's.
bool strike_rows_apply(sqlite3 *database, const char *root, bool *has_deleted, Problem *problem);
