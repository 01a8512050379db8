// A list that grows, of strings that it owns.
#pragma once

#include "underheel/base/text.h"

// Start from {0}.
typedef struct {
    char **all;
    int count;
} StringList;

// Adds a copy.
void string_list_add(StringList *list, Text text);
// Leaves it empty.
void string_list_free(StringList *list);
