// The ways to lose a heart.
#pragma once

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
    HARM_KIND_COUNT,
} HarmKind;

typedef struct {
    const char *name;
    const char *tip; // NULL where a monster is to blame.
} HarmType;

extern const HarmType harm_types[HARM_KIND_COUNT];

typedef struct {
    HarmKind harm;
    MonsterKind monster; // Who dealt HARM_MONSTER, or shot HARM_MISSILE or HARM_BEAM.
} Cause;

// "rat", "spikes", "none".
const char *cause_name(Cause cause);
// One line on how to avoid it.
const char *cause_tip(Cause cause, View view);
