#include "term/update_timer.h"

#include "underheel/base/geometry.h"
#include "underheel/io/clock.h"

enum {
    LATE_MS = 10, // Longer than a machine with a core to spare takes to wake the game.
    // Or a server's games would all draw every frame again as soon as the queue had cleared.
    OVERLOAD_MEMORY_MS = 400,
};

void update_timer_hurry(UpdateTimer *timer) {
    timer->hurried = true;
}

void update_timer_stop(UpdateTimer *timer) {
    timer->is_running = false;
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
    if (!timer->is_running) {
        timer->due_ms = clock_later(timer->due_ms, now_ms);
        timer->is_running = true;
    }
    if (now_ms - timer->due_ms >= LATE_MS) {
        timer->overloaded_until_ms = now_ms + OVERLOAD_MEMORY_MS;
    }
    timer->skips_frame = now_ms < timer->overloaded_until_ms && update_ms <= TICK_MS &&
                         !timer->hurried && !timer->skips_frame;
    timer->due_ms = clock_next_tick_ms(timer->due_ms, update_ms, now_ms);
    timer->hurried = false;
    return true;
}
