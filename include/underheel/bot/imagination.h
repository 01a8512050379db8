// Guesses at where the monsters are by now, and at the turns that they will take.
#pragma once

#include "underheel/bot/perception.h"

enum { GUESS_COUNT = 2 };

typedef struct {
    const Belief *belief;
    World *stage;
    Cast guesses[GUESS_COUNT];
    int guesses_made;
} Imagination;

Imagination imagination_create(const Belief *belief);
void imagination_free(Imagination *imagination);
// Drops the guesses, once the belief has moved on.
void imagination_clear(Imagination *imagination);

// The cast of the last glimpse taken in, played forward to the present.
const Cast *imagination_guess(Imagination *imagination, int guess);
// A world to try things out in, with those of that guess who are near enough to matter.
// It lasts until the next call of either function.
World *imagination_stage(Imagination *imagination, int guess);
