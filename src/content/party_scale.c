#include "underheel/content/party_scale.h"

#include "underheel/base/command.h"

// By the number of companions.
const PartyScale party_scales[HEROES_MAX] = {
    [1] = {.boss_extra_hits = 5,
           .carrier_extra_hits = 2,
           .swift_percent = 80,
           .torch_cut_percent = 35,
           .heart_cut_percent = 70},
    [2] = {.boss_extra_hits = 7,
           .carrier_extra_hits = 3,
           .swift_percent = 90,
           .torch_cut_percent = 40,
           .heart_cut_percent = 75},
    [3] = {.boss_extra_hits = 9,
           .carrier_extra_hits = 4,
           .swift_percent = 100,
           .torch_cut_percent = 45,
           .heart_cut_percent = 80},
};
