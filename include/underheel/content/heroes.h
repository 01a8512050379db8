// The heroes: what they start with, and the rules of their own that they bend.
#pragma once

#include "underheel/content/gear.h"

typedef enum {
    HERO_WANDERER,
    HERO_MASON,
    HERO_ACROBAT,
    HERO_ASSASSIN,
    HERO_GORGON,
    HERO_WISP,
    HERO_KIND_COUNT,
} HeroKind;

typedef struct {
    const char *name;
    GearKind item;
    GearKind relic;
    const char *summary;
    const char *rule; // The one that they bend, in full. NULL for none.
    int fewer_hearts;
    int16_t stats[STAT_COUNT]; // Relics add to these.
} HeroType;

extern const HeroType hero_types[HERO_KIND_COUNT];
