// Limits on a document's tree, which are applied before the memory is taken.
#pragma once

#include <stddef.h>

#include "underheel/base/problem.h"

enum {
    TREE_MAX_DEPTH = 64,
    TREE_MAX_BYTES = 64 << 20,
    // Roughly what jansson takes for each.
    TREE_CONTAINER_BYTES = 256,
    TREE_MEMBER_BYTES = 96,
    TREE_STRING_BYTES = 48,
    TREE_ELEMENT_BYTES = 48,
};

static inline bool tree_check_cost(int depth, size_t bytes, Problem *problem) {
    if (depth > TREE_MAX_DEPTH) {
        return problem_set(problem, 0, 0, "it is nested deeper than the limit of %d",
                           TREE_MAX_DEPTH);
    }
    return bytes <= TREE_MAX_BYTES ||
           problem_set(problem, 0, 0,
                       "reading it would pass the limit of %d MiB of memory; shrink the map, or "
                       "choose a compressed Tile Layer Format",
                       TREE_MAX_BYTES >> 20);
}
