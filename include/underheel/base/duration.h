// A number of ticks, as people read it.
#pragma once

#include <stdint.h>

enum { DURATION_SIZE = 32 };

typedef struct {
    char text[DURATION_SIZE];
} Duration;

// "12:05"
Duration duration_of(int64_t ticks);
// "0:09.64"
Duration duration_exactly(int64_t ticks);
