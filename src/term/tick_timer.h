// When the next beat falls. A key brings it forward, but never changes the rate.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Start from {0}. The first beat is due at once.
typedef struct {
    int64_t due_ms;
    bool hurried;
} TickTimer;

// The pending beat may come now, or as soon as that leaves it only one beat ahead of the clock.
void tick_timer_hurry(TickTimer *timer);
// CLOCK_NEVER if `beat_ms` is 0.
int64_t tick_timer_deadline_ms(const TickTimer *timer, int beat_ms);
// Whether to beat now. Beats that were missed are never made up.
bool tick_timer_take_beat(TickTimer *timer, int beat_ms, int64_t now_ms);
