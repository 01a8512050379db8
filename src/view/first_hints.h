// A hint, the first time that the hero comes near each kind of thing.
#pragma once

#include "view/messages.h"

// The kinds that have had their hint. Start from {0}.
typedef struct {
    BitWord monsters[VIEW_COUNT][BIT_SET_WORDS(MONSTER_KIND_COUNT)];
    BitWord tiles[BIT_SET_WORDS(TILE_KIND_COUNT)];
    BitWord loot[BIT_SET_WORDS(LOOT_KIND_COUNT)];
    BitWord objects[BIT_SET_WORDS(OBJECT_KIND_COUNT)];
    Twists twists[VIEW_COUNT];
    bool elite;
    bool small_light;
    bool clockwork_doors;
    // The hero's tile and the grid's digest when the cells nearby last held nothing new.
    Point searched_tile;
    uint64_t searched_digest;
} FirstHints;

// Gives at most one hint, about something near the hero.
void first_hints_give(FirstHints *hinted, MessageLog *messages, Viewpoint viewpoint);
// At the start of a run, tells its mode's rule, its newest handicap or its hero's rule. False if it
// has none.
bool first_hints_tell_run(MessageLog *messages, Viewpoint viewpoint);
