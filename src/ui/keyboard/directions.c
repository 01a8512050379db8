// Which actions and keys stand for directions, and which actions move the hero.
#include "underheel/ui/keyboard/keys.h"

static const struct {
    Action action;
    Key arrow;
} directions[DIRECTION_COUNT] = {
    [DIRECTION_LEFT] = {ACTION_LEFT, KEY_CODE_LEFT},
    [DIRECTION_UP] = {ACTION_UP, KEY_CODE_UP},
    [DIRECTION_RIGHT] = {ACTION_RIGHT, KEY_CODE_RIGHT},
    [DIRECTION_DOWN] = {ACTION_DOWN, KEY_CODE_DOWN},
};

Action action_towards(Direction way) {
    return directions[way].action;
}

Key key_arrow_towards(Direction way) {
    return directions[way].arrow;
}

bool action_direction(Action action, Direction *way) {
    for (Direction tried = 0; tried < DIRECTION_COUNT; tried++) {
        if (directions[tried].action == action) {
            *way = tried;
            return true;
        }
    }
    return false;
}

bool key_arrow_direction(Key key, Direction *way) {
    for (Direction tried = 0; tried < DIRECTION_COUNT; tried++) {
        if (directions[tried].arrow == key) {
            *way = tried;
            return true;
        }
    }
    return false;
}

bool action_is_direction(Action action) {
    Direction way;
    return action_direction(action, &way);
}

bool action_moves_hero(Action action) {
    return action_is_direction(action) || action == ACTION_JUMP || action == ACTION_STOP ||
           action == ACTION_ACT || action == ACTION_USE || action == ACTION_POINT;
}
