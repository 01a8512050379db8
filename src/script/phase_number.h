// How scripts count a boss's phases.
#pragma once

#include "underheel/game/monsters/monster.h"

// From 1. Any other monster stays in its first.
static inline int monster_phase_number(const Monster *monster) {
    const BossPhase *phase = monster_phase(monster);
    return phase == NULL ? 1 : 2 + (int)(phase - monster_type(monster)->phases);
}
