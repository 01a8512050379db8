// Tiled's XML, read into the tree that its JSON has.
#pragma once

#include <jansson.h>

#include "underheel/base/problem.h"
#include "underheel/base/text.h"

// Numbers stay strings, and tiles that are elements become a layer's `data` in CSV. It reads no
// other file, and adds to `tree_bytes`. NULL after a problem.
json_t *tiled_parse_xml(Text text, size_t *tree_bytes, Problem *problem);
