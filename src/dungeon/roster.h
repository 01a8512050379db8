// Which monsters a floor has.
#pragma once

#include "underheel/dungeon/draft.h"

enum { ROSTER_MAX = 48 };

typedef struct {
    int count;
    MonsterKind kinds[ROSTER_MAX];
} Roster;

// The floor's newcomers come first. Most of the rest are the zone's own, and the others are of a
// few kinds from earlier zones.
Roster roster_choose(Draft *draft);
