// When the next beat falls. A key brings it forward, but never changes the rate.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Start from {0}. The first beat is due at once.
typedef struct {
    int64_t due_ms;
    bool hurried;
} Metronome;

// The pending beat may come now, or as soon as that leaves it only one beat ahead of the clock.
void metronome_hurry(Metronome *metronome);
// CLOCK_NEVER if `beat_ms` is 0.
int64_t metronome_deadline_ms(const Metronome *metronome, int beat_ms);
// Whether to beat now. Beats that were missed are never made up.
bool metronome_take_beat(Metronome *metronome, int beat_ms, int64_t now_ms);
