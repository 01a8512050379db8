// What a folder holds.
#pragma once

#include "underheel/base/string_list.h"

// The names in it that start with the prefix, but for hidden ones, in no order. Empty if it
// cannot be read.
StringList folder_list(const char *path, const char *prefix);
