// The inside of a session. Screens see only its `ui`.
#pragma once

#include "ui/keyboard/key_advice.h"
#include "ui/ui.h"

// The keys so far, against which the next is judged.
typedef struct {
    RepeatDetector detector;
    KeyAdvisor advisor;
    int64_t pressed_ms;
    int64_t gap_ms; // Between the last two presses.
    bool is_scripted;
    int plan_number; // Of the run in which a script last typed.
} KeyHistory;

struct Session {
    Ui ui;
    KeyHistory keys;
};
