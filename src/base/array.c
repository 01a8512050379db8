#include "underheel/base/array.h"

#include <stdbool.h>

#include "underheel/base/memory.h"

enum { FIRST_CAPACITY = 8 };

void *array_make_room(void *items, int count, size_t bytes_each) {
    if (items == NULL) {
        return memory_reserve(FIRST_CAPACITY * bytes_each);
    }
    const bool is_full = count >= FIRST_CAPACITY && (count & (count - 1)) == 0;
    return is_full ? memory_resize(items, 2 * (size_t)count * bytes_each) : items;
}
