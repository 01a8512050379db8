// A world that is only watched, beside the run's own: the demo, or a death over again.
#pragma once

#include "underheel/view/scene.h"

typedef struct {
    World *world;
    Scene *scene;
    Viewpoint viewpoint;
} Playback;

// Its world is still to be filled, and then its scene to be reset.
Playback playback_create(int hero_index);
void playback_free(Playback *playback);
