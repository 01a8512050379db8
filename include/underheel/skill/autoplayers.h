// An autoplayer for each hero of a party.
#pragma once

#include "underheel/skill/autoplayer.h"

// Start from {0}. Each is created when it first plays.
typedef struct {
    Autoplayer *all[HEROES_MAX];
} Autoplayers;

// It can be used again, and has forgotten all.
void autoplayers_clear(Autoplayers *players);

static inline Command autoplayers_command(Autoplayers *players, const AutoplayerOptions *options,
                                          const World *world, int hero_index) {
    if (players->all[hero_index] == NULL) {
        players->all[hero_index] = autoplayer_create(*options);
    }
    return autoplayer_command(players->all[hero_index], viewpoint_of(world, hero_index));
}
