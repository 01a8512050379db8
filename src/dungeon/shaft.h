// Side-view floors: storeys of three rooms, each with a way down to the next.
#pragma once

#include "dungeon/templates.h"

void shaft_generate(Draft *draft);

// The rest is shared by its steps.

enum {
    ROOM_WIDTH = 13,
    ROOM_HEIGHT = 9,
    ROOMS_A_STOREY = 3,
    SHAFT_MAX_SPOTS = 128,
};

// The places that rooms suggest for monsters.
typedef struct {
    int count;
    Spawn all[SHAFT_MAX_SPOTS];
} Spots;

void shaft_add_monsters(Draft *draft, const Spots *spots);
void shaft_add_scenery(Draft *draft);

// Whether a row is the lowest of a storey's, through which its drops go.
static inline bool shaft_is_bedrock(int row) {
    return row % ROOM_HEIGHT == 0;
}
