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
// The same, to the hundredth below.
Duration duration_of_ms(int64_t ms);
// "1.20 s", or from a minute up "1:09.64". The sign is dropped.
Duration duration_gap(int64_t ms);
