// The scripts that a command line names, one by one or by their folders.
#pragma once

#include "underheel/base/problem.h"
#include "underheel/base/string_list.h"

// Adds a file whatever its name, or a folder's .play files at any depth, in order of name. In a
// folder, names that start with '_' or '.' are passed over. To find no script is a problem.
bool script_list_add(StringList *list, const char *path, Problem *problem);
