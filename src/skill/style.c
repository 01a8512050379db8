#include "skill/style.h"

#include "underheel/bot/perception.h"

const Style skill_styles[SKILL_KIND_COUNT] = {
    [SKILL_NOVICE] = {.habits = {.shopping = SHOPPING_ON_IMPULSE,
                                 .extra_prey_ticks = -12,
                                 .cuts_corners = true,
                                 .key_ticks = 8,
                                 .margin_ticks = 3},
                      .attended_monsters = 2,
                      .tool_percent = 10,
                      .patience_ticks = 2 * TICKS_PER_SECOND},
    [SKILL_REGULAR] = {.habits = {.cuts_corners = true, .key_ticks = 4, .margin_ticks = 2},
                       .attended_monsters = 4,
                       .tool_percent = 100,
                       .patience_ticks = 3 * TICKS_PER_SECOND},
    [SKILL_EXPERT] = {.habits = {.shopping = SHOPPING_FOR_BUILD,
                                 .extra_chain_ticks = 24,
                                 .cuts_corners = true,
                                 .key_ticks = 2,
                                 .margin_ticks = 1},
                      .attended_monsters = CROWD_MAX_MONSTERS,
                      .tool_percent = 100,
                      .chain_worth_ticks = 12,
                      .patience_ticks = 4 * TICKS_PER_SECOND},
    [SKILL_MASHER] = {.habits = {.rushes = true, .cuts_corners = true, .key_ticks = 2},
                      .hops_per_second = 3,
                      .patience_ticks = TICKS_PER_SECOND},
};
