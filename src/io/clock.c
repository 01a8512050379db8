#include "underheel/io/clock.h"

#include <limits.h>
#include <time.h>

#include "underheel/base/geometry.h"

// A busy server can keep a game waiting for two periods.
enum { STALL_PERIODS = 3 };

int64_t clock_now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * MS_PER_SECOND + now.tv_nsec / NS_PER_MS;
}

int clock_ms_until(int64_t deadline_ms) {
    if (deadline_ms == CLOCK_NEVER) {
        return -1;
    }
    return (int)clock_earlier(clock_later(deadline_ms - clock_now_ms(), 0), INT_MAX);
}

int64_t clock_next_tick_ms(int64_t due_ms, int period_ms, int64_t now_ms) {
    const bool has_stalled = now_ms - due_ms >= (int64_t)STALL_PERIODS * period_ms;
    return has_stalled ? now_ms + period_ms : clock_later(due_ms + period_ms, now_ms);
}
