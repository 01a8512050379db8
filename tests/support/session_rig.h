// A player at a session, with a pretend clock and keyboard.
#pragma once

#include "underheel/ui/session.h"

typedef struct {
    Session *session;
    int64_t now_ms;
    int64_t next_update_ms;
    int updates;
    const char *level_file; // What a reload reads.
    int settings_changes;
    Settings saved_settings;
    Canvas canvas;
    Buffer text;
} SessionRig;

// On the level, or with NULL at the title.
SessionRig *rig_open(const char *level_text);
// At the title of a session with this host.
SessionRig *rig_open_with(const Backend *host);
void rig_close(SessionRig *rig);
void rig_set(SessionRig *rig, const char *setting, const char *value);
World *rig_world(SessionRig *rig);

void rig_wait(SessionRig *rig, int ms);
// Takes no time.
void rig_send(SessionRig *rig, InputKind kind, Key key);
// Presses a key, and then waits.
void rig_tap(SessionRig *rig, Key key, int wait_ms);
// Each character in turn, unhurried.
void rig_type(SessionRig *rig, const char *keys);
// As a terminal that reports no releases sends a held key.
void rig_hold(SessionRig *rig, Key key, int delay_ms, int interval_ms, int total_ms);
// Moves down a menu or a list to this row, and presses Enter.
void rig_choose(SessionRig *rig, const char *label);

const char *rig_screen(SessionRig *rig, int columns, int rows);
// At 80x24.
bool rig_shows(SessionRig *rig, const char *text);
