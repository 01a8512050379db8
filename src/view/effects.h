// Sparks, dust and scores that show for a few ticks after an event.
#pragma once

#include "underheel/game/events.h"
#include "view/viewport.h"

enum { EFFECTS_MAX = 48 };

typedef enum {
    EFFECT_NONE,
    EFFECT_BURST,
    EFFECT_PUFF,
    EFFECT_DEBRIS,
    EFFECT_BLAST,
    EFFECT_RING,   // It spreads further the greater the amount.
    EFFECT_AMOUNT, // The number floats up.
    EFFECT_SHAPE_COUNT,
} EffectShape;

typedef struct {
    EffectShape shape;
    Tone tone;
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
