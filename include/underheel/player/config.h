// The settings file.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/ui/settings.h"

enum { CONFIG_MOST_BYTES = 64 * 1024 };

// The lines that could not be used, or that took an action's last key. The rest still applies.
typedef struct {
    int count;
    Problem first;
    Buffer all; // A line of text each.
} ConfigProblems;

// `path` is only for the problems. Release their buffer afterwards.
Settings config_parse(Text text, const char *path, ConfigProblems *problems);
// A missing file gives the defaults.
Settings config_load(const char *path, ConfigProblems *problems);
// The settings in the usual file, for a command that has no place to tell of its problems.
Settings config_load_quietly(void);
// Writes the settings that differ between `before` and `after`, and leaves the rest of the file,
// comments included, as it is.
bool config_update(const char *path, const Settings *before, const Settings *after,
                   Problem *problem);
