// The host's own levels and packs, which players get from a checked copy in the data folder.
#pragma once

#include "underheel/cli/options.h"

// Each sub-folder of a folder is a pack, and each file a level. A folder with no sub-folder is one
// pack. They replace those of the last start. Levels that are not proved are told on standard
// error, and one that is malformed or cannot be finished is a failure.
bool host_levels_install(const char *root, const Arguments *folders, int *count, Problem *problem);
