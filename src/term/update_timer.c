#include "term/update_timer.h"

#include "underheel/base/geometry.h"
#include "underheel/io/clock.h"

// Longer than a machine with a core to spare takes to wake the game.
enum { LATE_MS = 10 };

void update_timer_hurry(UpdateTimer *timer) {
    timer->hurried = true;
}

int64_t update_timer_deadline_ms(const UpdateTimer *timer, int update_ms) {
    if (update_ms == 0) {
        return CLOCK_NEVER;
    }
    return timer->due_ms - (timer->hurried ? update_ms : 0);
}

bool update_timer_take_update(UpdateTimer *timer, int update_ms, int64_t now_ms) {
    if (now_ms < update_timer_deadline_ms(timer, update_ms)) {
        return false;
    }
    const bool is_late = now_ms - timer->due_ms >= LATE_MS && update_ms <= TICK_MS;
    *timer = (UpdateTimer){.due_ms = clock_next_tick_ms(timer->due_ms, update_ms, now_ms),
                           .skips_frame = is_late && !timer->hurried && !timer->skips_frame};
    return true;
}
