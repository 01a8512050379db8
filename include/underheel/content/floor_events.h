// What can come over a whole floor. None changes how a monster picks its exit.
#pragma once

#include <stdbool.h>

typedef enum {
    FLOOR_EVENT_NONE,
    FLOOR_EVENT_BLACKOUT,
    FLOOR_EVENT_STAMPEDE,
    FLOOR_EVENT_THREE_KEYS,
    FLOOR_EVENT_RISING_LAVA,
    FLOOR_EVENT_GOLD_RUSH,
    FLOOR_EVENT_HAUNTING,
    FLOOR_EVENT_PARADE,
    FLOOR_EVENT_TREMOR,
    FLOOR_EVENT_HINDSIGHT,
    FLOOR_EVENT_COUNT,
} FloorEvent;

// How much of a floor's height rising lava covers.
enum { LAVA_HEIGHT_PERCENT = 55 };

typedef struct {
    const char *name;
    const char *hint;
    bool is_for_mazes; // Generators give it to no shaft.
    bool is_secret;    // Only the secret floor has it.

    bool is_dark;     // The light is at its least, but for a moment after each strike.
    bool makes_swift; // Every ordinary monster.
    bool raises_dead; // Every ordinary monster rises once.
    bool has_lava;
    bool drops_rocks;
    bool has_thieves;
    bool reverses_gazes; // Most monsters look the way that they came.
    int extra_procession_length;
    int extra_keys;
    int extra_coin_percent;
    int extra_chain_ticks;
} FloorEventType;

extern const FloorEventType floor_event_types[FLOOR_EVENT_COUNT];
