// Tells auto-repeat from fresh presses by their timing, where the terminal sends both alike.
#pragma once

#include "underheel/ui/keyboard/input.h"

typedef enum {
    PRESS_FRESH,
    // A second tap, or the first repeat of a held key. It is a repeat if another follows at once.
    PRESS_AMBIGUOUS,
    PRESS_REPEATED,
} Press;

// Start from {0}. It learns the keyboard's timing from each key that is held.
typedef struct {
    Key key;
    Press press;
    int64_t at_ms;
    int repeats;     // In a row, up to that press.
    int lead_ms;     // The gap before the last press that was not a repeat. 0 after another key.
    int delay_ms;    // Before a held key first repeats. 0 until it is learned.
    int interval_ms; // Between repeats. 0 until it is learned.
} RepeatDetector;

Press repeat_judge(RepeatDetector *detector, Key key, int64_t now_ms);
// How long an ambiguous press must stand alone to count as fresh.
int repeat_wait_ms(const RepeatDetector *detector);
