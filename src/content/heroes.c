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
    [HERO_ASSASSIN] =
        {.name = "assassin",
         .item = GEAR_MIRROR,
         .stats = {[STAT_BACKSTAB_EXTRA_HITS] = 1, [STAT_EXTRA_REACH_UNITS] = 70},
         .summary = "Strikes backs, not flanks: twice as hard, and in shafts too.",
         .rule = "A strike from behind counts twice, and reaches further. In a shaft you can "
                 "strike a weak back on foot. Where a back is weak, the flanks are not."},
    [HERO_GORGON] =
        {.name = "gorgon",
         .item = GEAR_SNARE,
         .stats = {[STAT_STARE_TILES] = 5,
                   [STAT_STARE_TORCH_SECONDS] = 3,
                   [STAT_DODGE_REST_SECONDS] = 1},
         .summary = "Stand still and meet a monster's eye to stun it. Slow to hop.",
         .rule = "Stand still, and a monster in the lane ahead that looks at you is stunned. Each "
                 "stare burns some torch, and no boss minds it. A hop over a monster needs a "
                 "longer rest."},
    [HERO_WISP] = {.name = "wisp",
                   .item = GEAR_FLARE,
                   .fewer_hearts = 2,
                   .stats = {[STAT_HIT_TORCH_PERCENT] = 62, [STAT_EXTRA_STRIKE_TORCH_SECONDS] = 2},
                   .summary = "One heart, but while the torch is bright it takes the hits.",
                   .rule = "You start with one heart. A hit takes a share of the torch instead, if "
                           "that much is left: the flames by your heart count them. Strikes feed "
                           "it more, and so do spare hearts."},
};
