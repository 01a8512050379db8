#include "term/tick_timer.h"

#include "underheel/term/clock.h"

void tick_timer_hurry(TickTimer *timer) {
    timer->hurried = true;
}

int64_t tick_timer_deadline_ms(const TickTimer *timer, int beat_ms) {
    if (beat_ms == 0) {
        return CLOCK_NEVER;
    }
    return timer->due_ms - (timer->hurried ? beat_ms : 0);
}

bool tick_timer_take_beat(TickTimer *timer, int beat_ms, int64_t now_ms) {
    if (now_ms < tick_timer_deadline_ms(timer, beat_ms)) {
        return false;
    }
    const bool missed_one = now_ms - timer->due_ms >= beat_ms;
    *timer = (TickTimer){.due_ms = (missed_one ? now_ms : timer->due_ms) + beat_ms};
    return true;
}
