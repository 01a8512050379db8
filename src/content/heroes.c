#include "underheel/content/heroes.h"

const HeroType hero_types[HERO_KIND_COUNT] = {
    [HERO_WANDERER] = {.name = "wanderer",
                       .item = GEAR_BOOMERANG,
                       .summary = "A boomerang, for what will not turn its back."},
    [HERO_MASON] = {.name = "mason",
                    .item = GEAR_BRICK,
                    .relic = GEAR_KNOCKER,
                    .summary = "A brick to make dead ends, and a knocker to make them hurt."},
    [HERO_ACROBAT] = {.name = "acrobat",
                      .item = GEAR_GRAPPLE,
                      .relic = GEAR_SPRING_BOOTS,
                      .summary = "A grapple and spring boots: never where the blow lands."},
};
