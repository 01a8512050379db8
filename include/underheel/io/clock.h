#pragma once

#include <stdint.h>

// A deadline that never comes.
#define CLOCK_NEVER INT64_MAX

// Milliseconds on a steady clock.
int64_t clock_now_ms(void);
// A timeout for poll().
int clock_ms_until(int64_t deadline_ms);
// When the next tick is due, as one that was due at `due_ms` is taken. After a short delay that may
// be at once, but never sooner. After a stall it is a whole period away.
int64_t clock_next_tick_ms(int64_t due_ms, int period_ms, int64_t now_ms);

static inline int64_t clock_earlier(int64_t a_ms, int64_t b_ms) {
    return a_ms < b_ms ? a_ms : b_ms;
}

static inline int64_t clock_later(int64_t a_ms, int64_t b_ms) {
    return a_ms > b_ms ? a_ms : b_ms;
}
