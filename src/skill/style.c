#include "skill/style.h"

#include "underheel/bot/perception.h"

#define REGULAR_HABITS .works_plates = true, .fooled_percent = 50, .key_ticks = 4, .margin_ticks = 2
#define REGULAR_HUNTING .prey_ticks = 70, .chain_ticks = 40, .explore_ticks = 100
#define REGULAR_STYLE                                                                              \
    .attended_monsters = 4, .tool_percent = 100, .patience_ticks = 3 * TICKS_PER_SECOND

const Style skill_styles[SKILL_KIND_COUNT] = {
    [SKILL_NOVICE] = {.habits = {.shopping = SHOPPING_ON_IMPULSE,
                                 .fooled_percent = 100,
                                 .coin_ticks = 24,
                                 .prey_ticks = 36,
                                 .key_ticks = 8,
                                 .margin_ticks = 3},
                      .attended_monsters = 2,
                      .tool_percent = 10,
                      .patience_ticks = 2 * TICKS_PER_SECOND},
    [SKILL_REGULAR] = {.habits = {REGULAR_HABITS, REGULAR_HUNTING, .coin_ticks = 30},
                       REGULAR_STYLE},
    [SKILL_EXPERT] = {.habits = {.shopping = SHOPPING_FOR_BUILD,
                                 .works_plates = true,
                                 .takes_hard_prey = true,
                                 .coin_ticks = 60,
                                 .prey_ticks = 150,
                                 .chain_ticks = 80,
                                 .explore_ticks = 500,
                                 .key_ticks = 2,
                                 .margin_ticks = 1},
                      .attended_monsters = CROWD_MAX_MONSTERS,
                      .tool_percent = 100,
                      .patience_ticks = 4 * TICKS_PER_SECOND},
    [SKILL_MASHER] = {.habits = {.fighting = FIGHTING_RUSHES, .key_ticks = 2},
                      .hops_per_second = 3,
                      .patience_ticks = TICKS_PER_SECOND},
    [SKILL_THROWER] = {.habits = {REGULAR_HABITS, .fighting = FIGHTING_THROWS, .coin_ticks = 30,
                                  .prey_ticks = 70},
                       REGULAR_STYLE},
    [SKILL_CAMPER] = {.habits = {REGULAR_HABITS, .fighting = FIGHTING_CAMPS, .coin_ticks = 30,
                                 .prey_ticks = 16},
                      REGULAR_STYLE},
    [SKILL_MISER] = {.habits = {REGULAR_HABITS, REGULAR_HUNTING, .skips_shops = true,
                                .coin_ticks = 8},
                     REGULAR_STYLE},
};
