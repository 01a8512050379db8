// What real play has and a proof leaves out. A level with no proof is unfinishable only if a search
// that grants all of these, generously, finds no way either.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/prover/prover.h"

// Where several would do, the earliest is the one to name.
typedef enum {
    AID_CAGE_PLATE,
    AID_BOMB,
    AID_GRAPPLE,
    AID_BRICK,
    AID_MIRROR,
    AID_SPRING_BOOTS,
    AID_FEATHER,
    AID_IRON_HEEL,
    AID_BEETLE_BLAST,
    AID_POWDER_HORN,
    AID_TRAP_PLATE,
    AID_AMBIGUOUS_LEVER,
    AID_DISTANT_KILL,
    AID_STRIKE,
    AID_DAMAGE,
    AID_FINE_TIMING,
    AID_COUNT,
} Aid;
typedef uint32_t Aids;

static inline Aids aids_only(Aid aid) {
    return 1U << (unsigned)aid;
}

static inline bool aids_have(Aids aids, Aid aid) {
    return (aids & aids_only(aid)) != 0;
}

// For a level that has no proof: a few aids that together may open a way for the default hero, or
// 0 if none can.
Aids aids_find(const Level *level, ExitChoice wanted);
// Adds their names, as in "a cage plate and the bomb".
void aids_describe(Aids aids, Buffer *text);
