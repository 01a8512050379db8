// A boss's floor: one of its arenas in levels/lairs, turned and peopled by the seed.
#pragma once

#include "dungeon/templates.h"

void lair_generate(Draft *draft);

// The rest lets the tests build every variant.

typedef struct {
    const BundledFile *file;
    int variant; // Of its chance tiles.
    bool mirrored;
    bool upside_down; // Side view ignores it.
    int boss_place;   // From 0 to LAIR_BOSS_PLACES - 1.
} LairLayout;

enum { LAIR_BOSS_PLACES = 3 };

BundledFolder lair_arenas(const FloorPlan *plan);
void lair_build(Draft *draft, const LairLayout *layout);
