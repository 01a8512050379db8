// All that a player, script, bot or replay can say in one tick.
#pragma once

#include <assert.h>
#include <stdint.h>
#include <string.h>

#include "underheel/base/geometry.h"

// Directions and away are held. The others are presses: set for one tick each.
typedef enum {
    BUTTON_LEFT = 1 << DIRECTION_LEFT,
    BUTTON_UP = 1 << DIRECTION_UP,
    BUTTON_RIGHT = 1 << DIRECTION_RIGHT,
    BUTTON_DOWN = 1 << DIRECTION_DOWN,
    BUTTON_JUMP = 1 << 4,
    BUTTON_ACT = 1 << 5,
    BUTTON_USE = 1 << 6,
    // These two do nothing for a hero alone.
    BUTTON_AWAY = 1 << 7, // The hero's player is silent, paused or gone.
    BUTTON_POINT = 1 << 8,
} Button;

enum {
    BUTTON_COUNT = 9,
    BUTTONS_ACROSS = BUTTON_LEFT | BUTTON_RIGHT,
    BUTTONS_VERTICAL = BUTTON_UP | BUTTON_DOWN,
    BUTTONS_HELD = BUTTONS_ACROSS | BUTTONS_VERTICAL,
};

// A set of buttons.
typedef uint32_t Command;

static inline Command command_towards(Direction direction) {
    return 1U << direction;
}

// The first of those that it holds. It must hold one.
static inline Direction command_direction(Command command) {
    return (Direction)__builtin_ctz(command);
}

enum { HEROES_MAX = 4 };

// A tick's command for each hero, small enough to keep for every tick of a run. Start from {0}.
typedef struct {
    uint16_t packed[HEROES_MAX];
} Commands;

_Static_assert((1U << BUTTON_COUNT) - 1 <= UINT16_MAX, "a packed command holds every button");

static inline Command commands_get(Commands commands, int hero_index) {
    return commands.packed[hero_index];
}

static inline void commands_set(Commands *commands, int hero_index, Command command) {
    assert(command < 1U << BUTTON_COUNT);
    commands->packed[hero_index] = (uint16_t)command;
}

static inline bool commands_equal(Commands a, Commands b) {
    return memcmp(&a, &b, sizeof a) == 0;
}

// What is left of them on the next tick, once the presses are over.
static inline Commands commands_held(Commands commands) {
    for (int i = 0; i < HEROES_MAX; i++) {
        commands.packed[i] &= BUTTONS_HELD | BUTTON_AWAY;
    }
    return commands;
}

// For one hero, with the others idle.
static inline Commands commands_for(int hero_index, Command command) {
    assert(command < 1U << BUTTON_COUNT);
    Commands commands;
    // Not a store at the index: reading the whole back from memory would stall the processor.
#pragma GCC unroll 4
    for (int i = 0; i < HEROES_MAX; i++) {
        commands.packed[i] = i == hero_index ? (uint16_t)command : 0;
    }
    return commands;
}

// The script word for the button `1 << bit`.
const char *button_name(int bit);
