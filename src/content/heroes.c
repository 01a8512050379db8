#include "underheel/content/heroes.h"

#include "underheel/base/geometry.h"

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
    [HERO_ASSASSIN] = {.name = "assassin",
                       .item = GEAR_MIRROR,
                       .stats = {[STAT_BACKSTAB_EXTRA_HITS] = 1, [STAT_BACKSTAB_SAFETY_TICKS] = 10},
                       .summary = "Strikes backs, not flanks: twice as hard, and in shafts too."},
    [HERO_GORGON] = {.name = "gorgon",
                     .item = GEAR_SNARE,
                     .stats = {[STAT_STARE_TILES] = 5,
                               [STAT_STARE_TORCH_SECONDS] = 4,
                               [STAT_HOP_REST_CUT_TICKS] = -3 * TICKS_PER_SECOND},
                     .summary = "Stand still and meet a monster's eye to stun it. Slow to hop."},
    [HERO_WISP] = {.name = "wisp",
                   .item = GEAR_FLARE,
                   .fewer_hearts = 2,
                   .stats = {[STAT_HIT_TORCH_PERCENT] = 40, [STAT_EXTRA_STRIKE_TORCH_SECONDS] = 2},
                   .summary = "One heart, but while the torch is bright it takes the hits."},
};
