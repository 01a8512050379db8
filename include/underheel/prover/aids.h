// What real play has and a proof leaves out. A level with no proof is unfinishable only if the hero
// is out of reach of the end even with all of these, granted generously.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/prover/prover.h"

// Where several would do, the earliest is the one to name.
typedef enum {
    AID_CAGE_PLATE,
    AID_MONSTER_ON_PLATE,
    AID_BOMB,
    AID_GRAPPLE,
    AID_BRICK,
    AID_MIRROR,
    AID_SPRING_BOOTS,
    AID_FEATHER,
    AID_IRON_HEEL,
    AID_MAGNET,
    AID_BEETLE_BLAST,
    AID_POWDER_HORN,
    AID_TRAP_PLATE,
    AID_AMBIGUOUS_LEVER,
    AID_DISTANT_KILL,
    AID_STRIKE,
    AID_DAMAGE,
    AID_COUNT,
} Aid;
typedef uint32_t Aids;

static inline Aids aids_only(Aid aid) {
    return 1U << (unsigned)aid;
}

static inline bool aids_have(Aids aids, Aid aid) {
    return (aids & aids_only(aid)) != 0;
}

// For a level whose key, coin or exit is out of a proof's reach: a few aids that together may open
// a way for the default hero, or 0 if it is certain that none can.
Aids aids_find(const Level *level, ExitChoice wanted, Budget *budget);
// Adds their names, as in "a cage plate and the bomb".
void aids_describe(Aids aids, Buffer *text);
