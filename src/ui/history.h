// The recent past of a floor, kept as two worlds and the commands since each.
#pragma once

#include "underheel/game/world.h"

enum { HISTORY_TICKS = 5 * TICKS_PER_SECOND };

typedef struct {
    WorldImage *start;
    uint8_t *commands;
    int count;
    int capacity;
} Stretch;

// Start from {0}.
typedef struct {
    Stretch older;
    Stretch newer;
} History;

// Forgets everything, and frees its memory.
void history_clear(History *history);
void history_begin_stretch(History *history, const World *world);

// Call it before each step of the world.
static inline void history_note(History *history, const World *world, Command command) {
    if (history->newer.count == history->newer.capacity) {
        history_begin_stretch(history, world);
    }
    history->newer.commands[history->newer.count++] = (uint8_t)command;
}

// How far back it reaches: at most HISTORY_TICKS.
int history_ticks(const History *history);
// The world that many ticks ago, from 1 to history_ticks, and the command that it was then given.
void history_rewind(const History *history, int ticks_ago, World *world);
Command history_command(const History *history, int ticks_ago);
