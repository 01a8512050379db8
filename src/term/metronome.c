#include "underheel/term/metronome.h"

#include "underheel/term/clock.h"

void metronome_hurry(Metronome *metronome) {
    metronome->hurried = true;
}

int64_t metronome_deadline_ms(const Metronome *metronome, int beat_ms) {
    if (beat_ms == 0) {
        return CLOCK_NEVER;
    }
    return metronome->due_ms - (metronome->hurried ? beat_ms : 0);
}

bool metronome_take_beat(Metronome *metronome, int beat_ms, int64_t now_ms) {
    if (now_ms < metronome_deadline_ms(metronome, beat_ms)) {
        return false;
    }
    const bool missed_one = now_ms - metronome->due_ms >= beat_ms;
    *metronome = (Metronome){.due_ms = (missed_one ? now_ms : metronome->due_ms) + beat_ms};
    return true;
}
