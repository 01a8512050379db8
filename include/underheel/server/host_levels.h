// The host's own levels and packs, which players get from a checked copy in the data folder.
#pragma once

#include "underheel/cli/options.h"

// Each sub-folder of a folder is a pack, and each file a level. A folder with no sub-folder is one
// pack. They replace the last copy. Levels that are not proved are told on standard error. One that
// is malformed or cannot be finished is a failure, and the last copy stays.
bool host_levels_install(const char *root, const Arguments *folders, int *count, Problem *problem);
// The same, for a connection that `serve` did not start, if the folders have changed since one last
// did this. Warnings and a failure go to a log. With no folders, it removes what it has installed.
void host_levels_refresh(const char *root, const Arguments *folders);
// Prints that log, if there is one, on standard error.
void host_levels_print_log(const char *root);
