#include "term/update_timer.h"

#include "underheel/io/clock.h"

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
    *timer = (UpdateTimer){.due_ms = clock_next_tick_ms(timer->due_ms, update_ms, now_ms)};
    return true;
}
