#include "underheel/base/command.h"

const char *button_name(int bit) {
    static const char *const names[BUTTON_COUNT] = {"left", "up",  "right", "down", "jump",
                                                    "act",  "use", "away",  "point"};
    return names[bit];
}

const char *direction_name(Direction direction) {
    return button_name((int)direction);
}
