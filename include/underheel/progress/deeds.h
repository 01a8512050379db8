// What has been done and found: in one run, or in all of a player's.
#pragma once

#include "underheel/game/state/fields.h"
#include "underheel/progress/feats.h"

// Start from {0}.
typedef struct {
    BitWord feats[BIT_SET_WORDS(FEAT_COUNT)];
    BitWord monsters[BIT_SET_WORDS(MONSTER_KIND_COUNT)]; // Seen.
    BitWord gear[BIT_SET_WORDS(GEAR_KIND_COUNT)];        // Held or worn.
    BitWord zones[BIT_SET_WORDS(ZONE_KIND_COUNT)];
    BitWord events[BIT_SET_WORDS(FLOOR_EVENT_COUNT)];
    int best_chain;
} Deeds;

extern const Field deeds_fields[];

// Adding the same deeds again changes nothing.
void deeds_add(Deeds *deeds, const Deeds *more);
