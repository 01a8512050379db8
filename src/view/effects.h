// Sparks, dust and scores that show for a few ticks after an event.
#pragma once

#include "underheel/game/events.h"
#include "view/viewport.h"

enum { EFFECTS_MAX = 48 };

typedef struct {
    EventKind kind;
    Point at;
    int amount;
    int64_t born_tick;
} Effect;

// Start from {0}. When it is full, the oldest goes.
typedef struct {
    int count;
    int next;
    Effect all[EFFECTS_MAX];
} Effects;

void effects_add(Effects *effects, const World *world, const Event *event);
void effects_draw(const Effects *effects, const Viewport *viewport);
