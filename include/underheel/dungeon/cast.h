// Which monsters a floor has.
#pragma once

#include "underheel/dungeon/draft.h"

enum { CAST_MAX = 48 };

typedef struct {
    int count;
    MonsterKind kinds[CAST_MAX];
} Cast;

// The floor's newcomers come first. Most of the rest are the zone's own, and the others are of a
// few kinds from earlier zones.
Cast cast_choose(Draft *draft);
