#include "underheel/content/floor_events.h"

#include "underheel/base/geometry.h"

const FloorEventType floor_event_types[FLOOR_EVENT_COUNT] = {
    [FLOOR_EVENT_NONE] = {.name = "none", .hint = ""},
    [FLOOR_EVENT_BLACKOUT] = {.name = "blackout",
                              .hint = "Your light is small, until a strike makes it flare.",
                              .is_dark = true},
    [FLOOR_EVENT_STAMPEDE] = {.name = "stampede",
                              .hint =
                                  "Every monster is swift. Step aside, and take them as they pass.",
                              .makes_swift = true,
                              .extra_procession_length = 2},
    [FLOOR_EVENT_THREE_KEYS] = {.name = "three keys",
                                .hint = "The exit has three locks, and each key has its carrier.",
                                .is_for_mazes = true,
                                .extra_keys = 2},
    [FLOOR_EVENT_RISING_LAVA] = {.name = "rising lava",
                                 .hint = "Lava climbs from the bottom, drains, and climbs again.",
                                 .is_for_mazes = true,
                                 .has_lava = true},
    [FLOOR_EVENT_GOLD_RUSH] = {.name = "gold rush",
                               .hint = "Coins pay double, and thieves are after them.",
                               .has_thieves = true,
                               .extra_coin_percent = 100},
    [FLOOR_EVENT_HAUNTING] = {.name = "haunting",
                              .hint = "All that you kill gets up once more. So does your chain.",
                              .raises_dead = true},
    [FLOOR_EVENT_PARADE] = {.name = "parade",
                            .hint = "They march in long files, and chains wait 4 seconds longer.",
                            .extra_procession_length = 4,
                            .extra_chain_ticks = 4 * TICKS_PER_SECOND},
    [FLOOR_EVENT_TREMOR] = {.name = "tremor",
                            .hint = "Rocks fall where you are heading. Watch for the dust.",
                            .drops_rocks = true},
};
