#include "underheel/content/modes.h"

const ModeType mode_types[MODE_COUNT] = {
    [MODE_DUNGEON] = {.name = "dungeon",
                      .title = "Dungeon",
                      .summary = "Sixteen floors, on one life.",
                      .hint = "",
                      .score_title = "Score",
                      .score_unit = ""},
    [MODE_HUNT] = {.name = "hunt",
                   .title = "Hunt",
                   .summary = "Five minutes in one maze that refills. Chain strikes for score.",
                   .hint = "Each minute brings a fresh torch, a heart and worse monsters.",
                   .score_title = "Score",
                   .score_unit = ""},
    [MODE_PLUNGE] = {.name = "plunge",
                     .title = "Plunge",
                     .summary = "A shaft with no end, on one torch. Stomp to keep it alight.",
                     .hint = "Each shaft it holds less. When it is out, the dark takes a heart.",
                     .score_title = "Depth",
                     .score_unit = "m"},
};
