// A world as one of its heroes meets it: what a screen, a keyboard or a bot is attached to.
#pragma once

#include "underheel/game/world.h"

typedef struct {
    const World *world;
    const Hero *hero; // One of the world's.
} Viewpoint;

static inline Viewpoint viewpoint_of(const World *world, int hero_index) {
    return (Viewpoint){.world = world, .hero = &world->heroes[hero_index]};
}
