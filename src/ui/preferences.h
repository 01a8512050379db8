// The player's settings, and what follows from them on this terminal.
#pragma once

#include "underheel/base/phrase.h"
#include "underheel/ui/keyboard/controls.h"
#include "underheel/ui/session.h"

typedef struct {
    Settings settings;
    Capabilities capabilities;
    bool is_in_party; // Its pace is live, whatever the settings say.

    // These follow from those.
    Appearance appearance;
    PlayPace pace;
    Steering steering;
    KeyName main_keys[ACTION_COUNT];
    Phrase play_footer;
} Preferences;

// Call it after changing the settings or the capabilities.
void preferences_derive(Preferences *preferences);
