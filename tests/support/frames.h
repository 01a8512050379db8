// A world with its play screen, for tests of what is drawn.
#pragma once

#include "underheel/view/scene.h"

typedef struct {
    World *world;
    Scene *scene;
    Appearance appearance;
    SceneExtras extras;
    Canvas canvas;
    Buffer text;
} Frames;

// Takes over the world. It starts at 80x24, in ASCII without colour.
Frames frames_open(World *world);
void frames_close(Frames *frames);
void frames_hold(Frames *frames, Command command, int ticks);
// Draws a frame. The text lasts until the next.
const char *frames_draw(Frames *frames);
bool frames_show(Frames *frames, const char *text);
// Draws a frame, and gives the first place that has this character, or -1,-1.
Point frames_find(Frames *frames, uint32_t character);
