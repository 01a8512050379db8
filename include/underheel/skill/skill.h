// Models of people at the keyboard. The numbers are fixed, so that every tuning is measured alike.
#pragma once

#include <stdbool.h>

#include "underheel/base/vocabulary.h"

typedef enum {
    SKILL_NONE, // The plain bot, which gives commands without a keyboard.
    SKILL_NOVICE,
    SKILL_REGULAR,
    SKILL_EXPERT,
    SKILL_MASHER,
    // Lazy ways to play, with a regular's hands.
    SKILL_THROWER,
    SKILL_CAMPER,
    SKILL_MISER,
    SKILL_KIND_COUNT,
} SkillKind;

typedef struct {
    const char *name;
    int reaction_ticks;          // How late it sees.
    int timing_error_centiticks; // The standard deviation of when a key lands.
    int keys_per_second;         // At most.
} SkillType;

extern const SkillType skill_types[SKILL_KIND_COUNT];
// Without SKILL_NONE.
extern const Vocabulary skill_names;
