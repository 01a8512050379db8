#include "underheel/base/memory.h"

#include <stdlib.h>

static void *or_abort(void *block) {
    if (block == NULL) {
        abort();
    }
    return block;
}

void *memory_reserve(size_t bytes) {
    return memory_resize(NULL, bytes);
}

void *memory_zeroed(size_t count, size_t bytes_each) {
    return or_abort(calloc(count > 0 ? count : 1, bytes_each));
}

void *memory_resize(void *block, size_t bytes) {
    return or_abort(realloc(block, bytes > 0 ? bytes : 1));
}
