// The heroes, who differ only by what they start with.
#pragma once

#include "underheel/content/gear.h"

typedef enum {
    HERO_WANDERER,
    HERO_MASON,
    HERO_ACROBAT,
    HERO_KIND_COUNT,
} HeroKind;

typedef struct {
    const char *name;
    GearKind item;
    GearKind relic;
    const char *summary;
} HeroType;

extern const HeroType hero_types[HERO_KIND_COUNT];
