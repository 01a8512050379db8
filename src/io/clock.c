#include "underheel/io/clock.h"

#include <limits.h>
#include <time.h>

#include "underheel/base/geometry.h"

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
