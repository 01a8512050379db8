// The scripts that a command line names, one by one or by their folders.
#pragma once

#include "underheel/base/problem.h"

// Start from {0}.
typedef struct {
    char **paths;
    int count;
} ScriptList;

// Adds a file whatever its name, or a folder's .play files at any depth, in order of name. In a
// folder, names that start with '_' or '.' are passed over. To find no script is a problem.
bool script_list_add(ScriptList *list, const char *path, Problem *problem);
void script_list_free(ScriptList *list);
