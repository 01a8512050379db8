// Allocation that never fails: with no memory left, the process aborts.
#pragma once

#include <stddef.h>

enum { MEBIBYTE = 1 << 20 };

// The bytes are left untouched, so the pages that a caller never uses cost nothing.
void *memory_reserve(size_t bytes);
void *memory_zeroed(size_t count, size_t bytes_each);
void *memory_resize(void *block, size_t bytes);
