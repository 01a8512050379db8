// The bot's runs, one by one and added up into a report on the game's balance.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/bot/playthrough.h"

enum {
    TALLY_MAX_CAUSES = MONSTER_KIND_COUNT + HARM_KIND_COUNT,
    TALLY_MAX_STALLS = 20,
};

typedef struct {
    const char *name;
    uint64_t deaths;
} CauseTally;

typedef struct {
    uint64_t reached;
    uint64_t ended; // By death or a stall.
    uint64_t hits;
    uint64_t ticks; // Of those who cleared it.
} FloorTally;

typedef struct {
    uint64_t seed;
    int depth;
} Stall;

// Start from {0}.
typedef struct {
    uint64_t runs;
    uint64_t wins;
    uint64_t deaths;
    uint64_t stalls;
    FloorTally floors[FLOOR_COUNT + 1]; // By depth.
    int cause_count;
    CauseTally causes[TALLY_MAX_CAUSES]; // The deadliest first.
    Stall first_stalls[TALLY_MAX_STALLS];
} Tally;

void tally_add(Tally *tally, const Playthrough *playthrough);
// It has at least one run.
void tally_describe(const Tally *tally, Buffer *text);
