#pragma once

#include <stdint.h>

// A deadline that never comes.
#define CLOCK_NEVER INT64_MAX

// Milliseconds on a steady clock.
int64_t clock_now_ms(void);
// A timeout for poll().
int clock_ms_until(int64_t deadline_ms);

static inline int64_t clock_earlier(int64_t a_ms, int64_t b_ms) {
    return a_ms < b_ms ? a_ms : b_ms;
}

static inline int64_t clock_later(int64_t a_ms, int64_t b_ms) {
    return a_ms > b_ms ? a_ms : b_ms;
}
