// Special attacks: each is announced in one mood and dealt as that mood ends.
#pragma once

#include "underheel/game/world.h"

enum {
    FLEE_TICKS = 36,
    SNARED_TICKS = 5 * TICKS_PER_SECOND,
    FLAME_PHASE_TICKS = 3 * TICKS_PER_SECOND,
    // Before a monster's first special attack, and between two.
    ATTACK_REST_TICKS = FLAME_PHASE_TICKS - ANNOUNCE_TICKS,
    TRAITS_WITH_MOODS = TRAIT_SHOOTS | TRAIT_CHARGES | TRAIT_FLARES | TRAIT_LOOKS_BACK,
};

void moods_step(Tick tick, Monster *monster);
void moods_enter(Monster *monster, Mood mood, int ticks);
void moods_stun(Tick tick, Monster *monster, int ticks);
// The monster has just turned back: at a dead end or a wall, or else at a ledge.
void moods_turned_back(Tick tick, Monster *monster, bool at_wall);
