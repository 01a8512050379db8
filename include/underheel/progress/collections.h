// The kinds of thing that a player can find, and which of them they have yet to.
#pragma once

#include "underheel/progress/deeds.h"

typedef enum {
    COLLECTION_MONSTERS,
    COLLECTION_BOSSES,
    COLLECTION_ITEMS,
    COLLECTION_RELICS,
    COLLECTION_ZONES,
    COLLECTION_EVENTS,
    COLLECTION_COUNT,
} Collection;

enum { COLLECTION_MAX_SIZE = GEAR_KIND_COUNT };

typedef struct {
    const char *name;
    const char *title;
    int size;
    int missing_count;
    const char *missing[COLLECTION_MAX_SIZE];
} CollectionState;

CollectionState collection_state(Collection collection, const Deeds *deeds);
// It says more as the player comes closer.
const char *collections_secret_hint(const Deeds *deeds);
