#include "underheel/skill/skill.h"

#include <stddef.h>

#define REGULAR_HANDS .reaction_ticks = 8, .timing_error_centiticks = 150, .keys_per_second = 5

const SkillType skill_types[SKILL_KIND_COUNT] = {
    [SKILL_NONE] = {.name = "none"},
    [SKILL_NOVICE] = {.name = "novice",
                      .reaction_ticks = 10,
                      .timing_error_centiticks = 250,
                      .keys_per_second = 3},
    [SKILL_REGULAR] = {.name = "regular", REGULAR_HANDS},
    [SKILL_EXPERT] = {.name = "expert",
                      .reaction_ticks = 6,
                      .timing_error_centiticks = 80,
                      .keys_per_second = 8},
    [SKILL_MASHER] = {.name = "masher", .reaction_ticks = 6, .keys_per_second = 8},
    [SKILL_THROWER] = {.name = "thrower", REGULAR_HANDS},
    [SKILL_CAMPER] = {.name = "camper", REGULAR_HANDS},
    [SKILL_MISER] = {.name = "miser", REGULAR_HANDS},
};

VOCABULARY(skill_names, "skill", SKILL_KIND_COUNT,
           value == SKILL_NONE ? NULL : skill_types[value].name)
