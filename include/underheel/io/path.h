// Names of files.
#pragma once

#include <limits.h>

#include "underheel/base/text.h"

typedef struct {
    char text[PATH_MAX];
} Path;

// One too long for the system comes out as a name that it refuses, and so does any path under it.
Path path_of(const char *format, ...) __attribute__((format(printf, 1, 2)));

// The path of a name that is written in `file`, and so counts from that file's folder. With NULL
// for `file` it counts from the current folder. Release it with free().
char *path_beside(const char *file, Text name);
// The same however the path is spelt: its real path as far as that exists, and then the rest as it
// is. Release it with free().
char *path_resolve(const char *path);
// What follows its last slash.
const char *path_name(const char *path);
// What comes before that slash, or "." if it has none.
Path path_folder(const char *path);
// In any letter case. The suffix includes its dot.
bool path_has_suffix(const char *path, const char *suffix);
