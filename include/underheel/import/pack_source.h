// Loading what `--level` names: one level, or a folder of them.
#pragma once

#include "underheel/base/string_list.h"
#include "underheel/import/level_source.h"
#include "underheel/level/pack.h"

// A bare name that a bundled level has is that level, whatever folder there is.
bool pack_source_is_folder(const LevelSource *source);
// The paths of a folder's levels, in order. It fails, and leaves nothing to free, if there are no
// levels, too many or too large, or if one is not a regular file.
bool pack_source_list(const LevelSource *source, StringList *files, Problem *problem);

// Loads one of those paths. A folder may mix maps that need a legend with maps that do not. So one
// that the options' legend does not fit is read as if there were none.
bool pack_source_load_file(const LevelSource *options, const char *path, Level *level,
                           Problem *problem);
// Whether those of them that are well formed fit in one pack.
bool pack_source_check_size(const LevelSource *source, const StringList *files, Problem *problem);

// NULL on failure. The options apply to every level, and a folder gives the pack its name.
Pack *pack_source_load(const LevelSource *source, Problem *problem);
// The same, for a path that was found in a folder, and so must not be a FIFO or a device. A level
// with no name gets its file's.
Pack *pack_source_load_listed(const char *path, Problem *problem);
