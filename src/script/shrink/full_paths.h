// Making a script's line mean the same wherever it is saved.
#pragma once

#include "underheel/base/buffer.h"

// Adds the line with a full path for each file that it names. `file` holds it, and may be NULL.
void add_with_full_paths(Buffer *output, Text line, const char *file);
