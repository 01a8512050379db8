#include "underheel/ui/keyboard/keys.h"

#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

#include "underheel/base/array.h"

// Semicolon and hash have names because they would start a comment in a settings file.
static const struct {
    Key key;
    KeyName name;
} named_keys[] = {
    {' ', {"space"}},
    {';', {"semicolon"}},
    {'#', {"hash"}},
    {KEY_CODE_ENTER, {"enter"}},
    {KEY_CODE_ESCAPE, {"esc"}},
    {KEY_CODE_TAB, {"tab"}},
    {KEY_CODE_BACKSPACE, {"backspace"}},
    {KEY_CODE_LEFT, {"left"}},
    {KEY_CODE_UP, {"up"}},
    {KEY_CODE_RIGHT, {"right"}},
    {KEY_CODE_DOWN, {"down"}},
    {KEY_CODE_HOME, {"home"}},
    {KEY_CODE_END, {"end"}},
    {KEY_CODE_PAGE_UP, {"pageup"}},
    {KEY_CODE_PAGE_DOWN, {"pagedown"}},
    {KEY_CODE_DELETE, {"delete"}},
    {KEY_CODE_INSERT, {"insert"}},
};

static const Bindings qwerty = {{
    [ACTION_LEFT] = {KEY_CODE_LEFT, 'h', 'a', '4'},
    [ACTION_UP] = {KEY_CODE_UP, 'k', 'w', '8'},
    [ACTION_RIGHT] = {KEY_CODE_RIGHT, 'l', 'd', '6'},
    [ACTION_DOWN] = {KEY_CODE_DOWN, 'j', 's', '2'},
    [ACTION_JUMP] = {' ', '0'},
    [ACTION_STOP] = {'.', '5'},
    [ACTION_ACT] = {'e', KEY_CODE_ENTER},
    [ACTION_USE] = {'f'},
    [ACTION_POINT] = {'c'},
    [ACTION_PAUSE] = {'p', KEY_CODE_ESCAPE},
    [ACTION_HELP] = {'?'},
    [ACTION_RETRY] = {'r'},
    [ACTION_QUIT] = {'q'},
    [ACTION_ZOOM] = {'z'},
}};

// Each character of `from` moves to the same place in `to`, so that it stays under its finger.
static const struct {
    const char *from;
    const char *to;
} layouts[LAYOUT_COUNT] = {
    [LAYOUT_QWERTY] = {"", ""},
    [LAYOUT_COLEMAK] = {"sdjklefr", "rsneiftg"},
    [LAYOUT_AZERTY] = {"waq.z", "zqx;w"},
};

bool key_is_character(Key key) {
    return key < KEY_CODE_FIRST_SPECIAL && key != TEXT_BAD_CHARACTER &&
           utf8proc_charwidth((utf8proc_int32_t)key) > 0;
}

KeyName key_name(Key key) {
    for (int i = 0; i < COUNT_OF(named_keys); i++) {
        if (named_keys[i].key == key) {
            return named_keys[i].name;
        }
    }
    KeyName name = {0};
    if (key_is_character(key)) {
        utf8proc_encode_char((utf8proc_int32_t)key, (utf8proc_uint8_t *)name.text);
    }
    return name;
}

bool key_named(Text name, Key *key) {
    for (int i = 0; i < COUNT_OF(named_keys); i++) {
        if (text_is(name, named_keys[i].name.text)) {
            *key = named_keys[i].key;
            return true;
        }
    }
    if (name.length == 0) {
        return false;
    }
    *key = text_take_character(&name);
    return name.length == 0 && key_is_character(*key);
}

Key key_folded(Key key) {
    return key < KEY_CODE_FIRST_SPECIAL ? (Key)utf8proc_tolower((utf8proc_int32_t)key) : key;
}

// What a US keyboard types at the key's place, with letters left small.
static Key us_character(Input input) {
    static const char plain[] = "`1234567890-=[]\\;',./";
    static const char shifted[] = "~!@#$%^&*()_+{}|:\"<>?";
    for (int i = 0; input.shift && plain[i] != '\0'; i++) {
        if (input.physical_key == (Key)plain[i]) {
            return (Key)shifted[i];
        }
    }
    return input.physical_key;
}

Key key_shortcut(Input input) {
    const bool goes_by_position = input.key > LAST_ASCII && input.key < KEY_CODE_FIRST_SPECIAL;
    return key_folded(goes_by_position && input.physical_key != 0 ? us_character(input)
                                                                  : input.key);
}

Bindings bindings_preset(KeyLayout layout) {
    Bindings bindings = qwerty;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        for (int i = 0; i < bindings_count(&qwerty, action); i++) {
            for (int moved = 0; layouts[layout].from[moved] != '\0'; moved++) {
                if (qwerty.keys[action][i] == (Key)layouts[layout].from[moved]) {
                    bindings.keys[action][i] = (Key)layouts[layout].to[moved];
                }
            }
        }
    }
    return bindings;
}

Action bindings_action(const Bindings *bindings, Key key) {
    const Key folded = key_folded(key);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        for (int i = 0; i < KEYS_PER_ACTION && bindings->keys[action][i] != 0; i++) {
            if (bindings->keys[action][i] == folded) {
                return action;
            }
        }
    }
    return ACTION_NONE;
}

Action bindings_input_action(const Bindings *bindings, Input input) {
    const Action typed = bindings_action(bindings, input.key);
    if (typed != ACTION_NONE || key_is_ascii_letter(input.key)) {
        return typed;
    }
    const Action placed = bindings_action(bindings, us_character(input));
    return placed != ACTION_NONE ? placed : bindings_action(bindings, input.physical_key);
}

int bindings_count(const Bindings *bindings, Action action) {
    int count = 0;
    while (count < KEYS_PER_ACTION && bindings->keys[action][count] != 0) {
        count++;
    }
    return count;
}

bool bindings_add(Bindings *bindings, Action action, Key key) {
    if (bindings_action(bindings, key) == action) {
        return true;
    }
    const int count = bindings_count(bindings, action);
    if (count == KEYS_PER_ACTION) {
        return false;
    }
    bindings_remove(bindings, key);
    bindings->keys[action][count] = key_folded(key);
    return true;
}

void bindings_remove(Bindings *bindings, Key key) {
    const Action action = bindings_action(bindings, key);
    if (action == ACTION_NONE) {
        return;
    }
    Key kept[KEYS_PER_ACTION] = {0};
    int count = 0;
    for (int i = 0; i < KEYS_PER_ACTION; i++) {
        if (bindings->keys[action][i] != key_folded(key)) {
            kept[count++] = bindings->keys[action][i];
        }
    }
    memcpy(bindings->keys[action], kept, sizeof kept);
}

KeyName bindings_main_key(const Bindings *bindings, Action action) {
    const Key key = bindings->keys[action][0];
    return key != 0 ? key_name(key) : (KeyName){"none"};
}

void bindings_list(const Bindings *bindings, Action action, char text[KEY_LIST_SIZE]) {
    int length = 0;
    text[0] = '\0';
    for (int i = 0; i < bindings_count(bindings, action); i++) {
        length += snprintf(text + length, (size_t)(KEY_LIST_SIZE - length), "%s%s",
                           i > 0 ? " " : "", key_name(bindings->keys[action][i]).text);
    }
}
