// The screens of a script's other heroes. The session has the first hero's.
#pragma once

#include "underheel/base/command.h"
#include "underheel/view/scene.h"

// Start from {0}.
typedef struct {
    Scene *all[HEROES_MAX]; // By hero.
} CompanionScenes;

void companion_scenes_clear(CompanionScenes *scenes);
// It starts afresh on first use.
Scene *companion_scenes_get(CompanionScenes *scenes, Viewpoint viewpoint);
void companion_scenes_observe(CompanionScenes *scenes, const World *world, const Events *events);
