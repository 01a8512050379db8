// A player at a session, with a pretend clock and keyboard.
#pragma once

#include "underheel/ui/session.h"

typedef struct {
    Session *session;
    int64_t now_ms;
    int64_t next_beat_ms;
    int beats;
    const char *level_file; // What a reload reads.
    int settings_changes;
    Settings saved_settings;
    Canvas canvas;
    Buffer text;
} Sitting;

// On the level, or with NULL at the title.
Sitting *sitting_open(const char *level_text);
// At the title of a session with this host.
Sitting *sitting_open_with(const Host *host);
void sitting_close(Sitting *sitting);
void sitting_set(Sitting *sitting, const char *setting, const char *value);
World *sitting_world(Sitting *sitting);

void sitting_wait(Sitting *sitting, int ms);
// Takes no time.
void sitting_send(Sitting *sitting, InputKind kind, Key key);
// Presses a key, and then waits.
void sitting_tap(Sitting *sitting, Key key, int wait_ms);
// Each character in turn, unhurried.
void sitting_type(Sitting *sitting, const char *keys);
// As a terminal that reports no releases sends a held key.
void sitting_hold(Sitting *sitting, Key key, int delay_ms, int interval_ms, int total_ms);
// Moves down a menu or a list to this row, and presses Enter.
void sitting_choose(Sitting *sitting, const char *label);

const char *sitting_screen(Sitting *sitting, int columns, int rows);
// At 80x24.
bool sitting_shows(Sitting *sitting, const char *text);
