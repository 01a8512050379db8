// Reading JSON. A tree takes many times the memory of its text, so its values are counted first.
#pragma once

#include <jansson.h>

#include "underheel/base/problem.h"
#include "underheel/base/text.h"

// An object or a list. NULL if the text is not one, or holds over `most_values` values in all.
json_t *json_parse(Text text, size_t most_values, Problem *problem);
