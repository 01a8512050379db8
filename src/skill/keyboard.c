#include "skill/keyboard.h"

#include <string.h>

// No finger taps one key faster, and the game would take that for a held key.
enum { SAME_KEY_TICKS = 3 };

static const char *const plain_bytes[ACTION_COUNT] = {
    [ACTION_LEFT] = "\033[D", [ACTION_UP] = "\033[A", [ACTION_RIGHT] = "\033[C",
    [ACTION_DOWN] = "\033[B", [ACTION_JUMP] = " ",    [ACTION_STOP] = ".",
    [ACTION_ACT] = "e",       [ACTION_USE] = "f",
};

static const char *const shifted_bytes[ACTION_COUNT] = {
    [ACTION_LEFT] = "\033[1;2D",
    [ACTION_UP] = "\033[1;2A",
    [ACTION_RIGHT] = "\033[1;2C",
    [ACTION_DOWN] = "\033[1;2B",
};

Keyboard keyboard_start(const Bindings *bindings, int keys_per_second, const Hero *hero) {
    Keyboard keyboard = {
        .bindings = bindings, .keys_per_second = keys_per_second, .hero_at = hero_body(hero)->was};
    for (int i = 0; i < KEYBOARD_MAX_KEYS_PER_SECOND; i++) {
        keyboard.recent[i] = (KeyPress){.action = ACTION_NONE, .tick = -TICKS_PER_SECOND};
    }
    return keyboard;
}

int keyboard_spare_keys(const Keyboard *keyboard, int64_t tick) {
    int used = 0;
    while (used < keyboard->keys_per_second &&
           tick - keyboard->recent[used].tick < TICKS_PER_SECOND) {
        used++;
    }
    return keyboard->keys_per_second - used;
}

int64_t keyboard_last_press_tick(const Keyboard *keyboard, Action action) {
    for (int i = 0; i < KEYBOARD_MAX_KEYS_PER_SECOND; i++) {
        if (keyboard->recent[i].action == action) {
            return keyboard->recent[i].tick;
        }
    }
    return -TICKS_PER_SECOND;
}

static void receive(Keyboard *keyboard, Viewpoint viewpoint, Text bytes) {
    const int64_t now_ms = viewpoint.world->floor.tick * TICK_MS;
    Input input;
    while (input_decode(&keyboard->decoder, &bytes, &input)) {
        const Press press = repeat_judge(&keyboard->detector, input.key, now_ms);
        const Keystroke stroke = {
            .key = key_shortcut(input),
            .physical_key = input.physical_key,
            .action = bindings_input_action(keyboard->bindings, input),
            .press = press,
            .shift = input.shift,
            .wait_ticks = (repeat_wait_ms(&keyboard->detector) + TICK_MS - 1) / TICK_MS,
        };
        controls_press(&keyboard->controls, viewpoint, stroke);
    }
}

bool keyboard_press(Keyboard *keyboard, Viewpoint viewpoint, KeyPress key) {
    key.tick = viewpoint.world->floor.tick;
    if (keyboard_spare_keys(keyboard, key.tick) == 0 ||
        key.tick - keyboard_last_press_tick(keyboard, key.action) < SAME_KEY_TICKS) {
        return false;
    }
    memmove(keyboard->recent + 1, keyboard->recent, sizeof keyboard->recent - sizeof key);
    keyboard->recent[0] = key;
    receive(keyboard, viewpoint,
            text_of(key.shift ? shifted_bytes[key.action] : plain_bytes[key.action]));
    return true;
}

Command keyboard_command(Keyboard *keyboard, Viewpoint viewpoint) {
    const Body *body = hero_body(viewpoint.hero);
    // A session drops the latch when the hero is put back after a fall.
    if (!point_is_within(body->was, keyboard->hero_at, PLATFORM_SPEED)) {
        controls_clear(&keyboard->controls);
    }
    keyboard->hero_at = body->at;
    keyboard->command = controls_command(&keyboard->controls, viewpoint);
    return keyboard->command;
}
