// What a player can choose.
#pragma once

#include "underheel/view/look.h"

typedef enum {
    PLAY_PACE_LIVE,
    PLAY_PACE_STEP,
} PlayPace;

enum {
    SLOWEST_SPEED_PERCENT = 50,
    FULL_SPEED_PERCENT = 100,
};

typedef struct {
    PlayPace pace;
    int speed_percent;
    Look look;
} Settings;

Settings settings_default(void);
