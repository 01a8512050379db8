#include "underheel/base/duration.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "underheel/base/geometry.h"

enum { MS_PER_HUNDREDTH = 10 };

static Duration duration_of_parts(int64_t seconds, int ms) {
    Duration duration;
    (void)snprintf(duration.text, sizeof duration.text, "%" PRId64 ":%02d.%02d",
                   seconds / SECONDS_PER_MINUTE, (int)(seconds % SECONDS_PER_MINUTE),
                   ms % MS_PER_SECOND / MS_PER_HUNDREDTH);
    return duration;
}

Duration duration_exactly(int64_t ticks) {
    return duration_of_parts(ticks / TICKS_PER_SECOND, (int)(ticks % TICKS_PER_SECOND) * TICK_MS);
}

Duration duration_of_ms(int64_t ms) {
    return duration_of_parts(ms / MS_PER_SECOND, (int)(ms % MS_PER_SECOND));
}

Duration duration_gap(int64_t ms) {
    const int64_t size_ms = ms < 0 ? -ms : ms;
    Duration duration = duration_of_ms(size_ms);
    if (size_ms / MS_PER_SECOND < SECONDS_PER_MINUTE) {
        (void)snprintf(duration.text, sizeof duration.text, "%d.%02d s",
                       (int)(size_ms / MS_PER_SECOND),
                       (int)(size_ms % MS_PER_SECOND) / MS_PER_HUNDREDTH);
    }
    return duration;
}

Duration duration_of(int64_t ticks) {
    Duration duration = duration_exactly(ticks);
    duration.text[strcspn(duration.text, ".")] = '\0';
    return duration;
}
