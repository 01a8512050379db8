// When the next update falls. A key brings it forward, but never changes the rate.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Start from {0}. The first update is due at once.
typedef struct {
    int64_t due_ms;
    bool is_running;
    bool hurried;
    int64_t overloaded_until_ms;
    // The update last taken had better go undrawn, since the machine is overloaded. That is never
    // so twice in a row, nor for an update that answers a key.
    bool skips_frame;
} UpdateTimer;

// The pending update may come now, or as soon as that leaves it only one update ahead of the clock.
void update_timer_hurry(UpdateTimer *timer);
// For a wait with no update due. However short it is, the next update does not count as late.
void update_timer_stop(UpdateTimer *timer);
// CLOCK_NEVER if `update_ms` is 0.
int64_t update_timer_deadline_ms(const UpdateTimer *timer, int update_ms);
// Whether to update now. Updates that were missed in a stall are never made up.
bool update_timer_take_update(UpdateTimer *timer, int update_ms, int64_t now_ms);
