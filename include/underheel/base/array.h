// Arrays of a fixed length, and those that grow.
#pragma once

#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

// Appends to an array that started as NULL and has only ever been resized by this. Release it with
// free(). The value must not read `items` or `count`.
#define ARRAY_APPEND(items, count, ...)                                                            \
    ((items) = array_make_room(items, count, sizeof *(items)), (items)[(count)++] = (__VA_ARGS__))

// Room for one more after `count`. It doubles at each power of two, so no capacity need be kept.
void *array_make_room(void *items, int count, size_t bytes_each);
