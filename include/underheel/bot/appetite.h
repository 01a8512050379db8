// How far the bot will go out of its way just now, by its habits, its needs and its torch.
#pragma once

#include "underheel/bot/perception.h"

typedef struct {
    bool has_spare_time; // The torch would last past the rest of the floor.
    bool needs_light;    // It would not.
    int loot_ticks[LOOT_KIND_COUNT];
    int gear_ticks;
    int prey_ticks;
    int explore_ticks;
} Appetite;

// `world` is the belief's, or that one played a little further.
Appetite appetite_of(const Belief *belief, const World *world);
