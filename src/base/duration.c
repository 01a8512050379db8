#include "underheel/base/duration.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "underheel/base/geometry.h"

enum { SECONDS_PER_MINUTE = 60, HUNDREDTHS_PER_TICK = 100 / TICKS_PER_SECOND };

Duration duration_exactly(int64_t ticks) {
    const int64_t seconds = ticks / TICKS_PER_SECOND;
    Duration duration;
    (void)snprintf(duration.text, sizeof duration.text, "%" PRId64 ":%02d.%02d",
                   seconds / SECONDS_PER_MINUTE, (int)(seconds % SECONDS_PER_MINUTE),
                   (int)(ticks % TICKS_PER_SECOND) * HUNDREDTHS_PER_TICK);
    return duration;
}

Duration duration_of(int64_t ticks) {
    Duration duration = duration_exactly(ticks);
    duration.text[strcspn(duration.text, ".")] = '\0';
    return duration;
}
