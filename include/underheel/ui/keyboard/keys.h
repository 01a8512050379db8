// What keys are called, and which action each is bound to.
#pragma once

#include "underheel/base/ascii.h"
#include "underheel/base/geometry.h"
#include "underheel/ui/keyboard/input.h"

typedef enum {
    ACTION_LEFT,
    ACTION_UP,
    ACTION_RIGHT,
    ACTION_DOWN,
    ACTION_JUMP,
    ACTION_STOP,
    ACTION_ACT,
    ACTION_USE,
    ACTION_POINT,
    ACTION_PAUSE,
    ACTION_HELP,
    ACTION_RETRY,
    ACTION_QUIT,
    ACTION_ZOOM,
    ACTION_COUNT,
    ACTION_NONE = ACTION_COUNT,
} Action;

Action action_towards(Direction way);
// False for an action that is not a direction.
bool action_direction(Action action, Direction *way);
bool action_is_direction(Action action);
// Whether it is for the hero, and not for the interface.
bool action_moves_hero(Action action);

enum {
    KEYS_PER_ACTION = 6,
    KEY_NAME_SIZE = 12,
    KEY_LIST_SIZE = KEYS_PER_ACTION * KEY_NAME_SIZE,
};

// An action's keys come first in its row, and the rest is 0. No key has two actions.
typedef struct {
    Key keys[ACTION_COUNT][KEYS_PER_ACTION];
} Bindings;

typedef enum {
    LAYOUT_QWERTY,
    LAYOUT_COLEMAK,
    LAYOUT_AZERTY,
    LAYOUT_COUNT,
} KeyLayout;

typedef struct {
    char text[KEY_NAME_SIZE];
} KeyName;

Key key_arrow_towards(Direction way);
// False for a key that is not an arrow.
bool key_arrow_direction(Key key, Direction *way);

static inline bool key_is_ascii_letter(Key key) {
    return ascii_is_letter(key);
}

// "space", "left", "a". Empty for a key that cannot be bound.
KeyName key_name(Key key);
bool key_named(Text name, Key *key);
// Whether it types something that shows.
bool key_is_character(Key key);
// The same for a letter in either case.
Key key_folded(Key key);
// The key, for shortcuts that cannot be rebound: in place of a character beyond ASCII, what a US
// keyboard types there, if the terminal tells.
Key key_shortcut(Input input);

Bindings bindings_preset(KeyLayout layout);
Action bindings_action(const Bindings *bindings, Key key);
// The action of the key as typed, or failing that, of the physical key. An ASCII letter goes only
// by its name, or Dvorak and AZERTY would have a second, scrambled set of keys.
Action bindings_input_action(const Bindings *bindings, Input input);
int bindings_count(const Bindings *bindings, Action action);
// Takes the key from any other action. False if this one has no room.
bool bindings_add(Bindings *bindings, Action action, Key key);
void bindings_remove(Bindings *bindings, Key key);
// The name of the action's first key, or "none".
KeyName bindings_main_key(const Bindings *bindings, Action action);
// The names of all its keys, with spaces between.
void bindings_list(const Bindings *bindings, Action action, char text[KEY_LIST_SIZE]);
