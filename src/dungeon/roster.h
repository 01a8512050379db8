// Which monsters a floor has, in either view. Where they go is for its generator.
#pragma once

#include "underheel/dungeon/draft.h"

enum {
    ROSTER_MAX_LONERS = 24,
    ROSTER_MAX_PROCESSIONS = 8,
    ROSTER_MAX_CARRIERS = 4,
    PROCESSION_MAX_LENGTH = 10,
};

// Monsters of one pace, head first, that share a procession number. They have no tiles yet.
typedef struct {
    int length;
    Spawn members[PROCESSION_MAX_LENGTH];
} Procession;

typedef struct {
    // None in a shaft without a key. An escorted one is not here: it heads the first procession.
    int carrier_count;
    Spawn carriers[ROSTER_MAX_CARRIERS];
    int procession_count;
    Procession processions[ROSTER_MAX_PROCESSIONS];
    // Those that the floor brings in come first.
    int loner_count;
    Spawn loners[ROSTER_MAX_LONERS];
} Roster;

Roster roster_choose(Draft *draft);
// Gives a monster on its own whatever twists are due at this depth.
void roster_twist_loner(Draft *draft, Spawn *loner);
