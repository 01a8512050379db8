// Names of files.
#pragma once

#include "underheel/base/text.h"

// The path of a name that is written in `file`, and so counts from that file's folder. With NULL
// for `file` it counts from the current folder. Release it with free().
char *path_beside(const char *file, Text name);
// What follows its last slash.
const char *path_name(const char *path);
// In any letter case. The suffix includes its dot.
bool path_has_suffix(const char *path, const char *suffix);
