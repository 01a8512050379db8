// `feats`, as `print`, `expect` and `until` take it. It is no field, since it is not in the world.
#pragma once

#include "script/verbs.h"

static inline bool feat_list_is_named(Text path) {
    return text_is(path, "feats");
}

// Adds the feats that this run has done, as a JSON list.
void feat_list_write(const Interpreter *interpreter, Buffer *output);
// False if no feat has that name.
bool feat_list_search(const Interpreter *interpreter, Text name, bool *is_done, Problem *problem);
