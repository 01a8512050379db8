// The ways to lose a heart.
#pragma once

#include "underheel/base/phrase.h"
#include "underheel/content/monsters.h"

typedef enum {
    HARM_NONE,
    HARM_MONSTER,
    HARM_MISSILE,
    HARM_DART,
    HARM_SPIKES,
    HARM_FALL,
    HARM_BLAST,
    HARM_PORTCULLIS,
    HARM_BEAM,
    HARM_VENT,
    HARM_LAVA,
    HARM_ROCK,
    HARM_DARK,
    HARM_KIND_COUNT,
} HarmKind;

// Why a monster's touch hurt the hero, and was no strike.
typedef enum {
    TOUCH_PLAIN, // For no more reason than the touch.
    TOUCH_FRONT,
    TOUCH_FLANK,
    TOUCH_ARMOUR,     // On a flank that would be weak without it.
    TOUCH_NOT_BEHIND, // On a flank that is weak to other heroes.
    TOUCH_BACK,
    TOUCH_CAUGHT, // The hero was not running at it.
    TOUCH_NOT_FROM_ABOVE,
    TOUCH_SPINES,
    TOUCH_STING,
    TOUCH_BURNING,
    TOUCH_UNSTUNNED,
    TOUCH_BODY, // A train's, ahead of its tail.
    TOUCH_LANCE,
    TOUCH_KIND_COUNT,
} TouchKind;

typedef struct {
    const char *name;
    const char *report; // A sentence, less the monster's name where one is to blame.
    const char *tip;    // NULL where a monster is to blame.
} HarmType;

extern const HarmType harm_types[HARM_KIND_COUNT];

typedef struct {
    HarmKind harm;
    MonsterKind monster; // Who dealt HARM_MONSTER, or shot HARM_MISSILE or HARM_BEAM.
} Cause;

bool cause_blames_monster(Cause cause);
// "rat", "spikes", "none".
const char *cause_name(Cause cause);
// What dealt a hit, and why: "The rat hit you from its front."
Phrase cause_report(Cause cause, TouchKind touch);
// One line on how to avoid a hazard, or the twist or hero's own rule that was to blame. NULL where
// the tip depends on the monster's weak sides.
const char *cause_tip(Cause cause, TouchKind touch, View view);
