// Worlds in which to try things out. The bot takes what it sees for the present, however late that
// is, and guards against surprises by trying each plan against several guesses.
#pragma once

#include "underheel/bot/perception.h"

typedef struct {
    const Belief *belief;
    World *stage;
    // One for each guess at the turns that the monsters will take.
    Cast casts[2];
    int lead_ticks;
    int guess; // That is on stage.
    int stage_ticks;
} Imagination;

Imagination imagination_create(const Belief *belief);
void imagination_free(Imagination *imagination);
// Call it when the belief has moved on. Every guess gives the cast a head start of `lead_ticks`.
void imagination_refresh(Imagination *imagination, int lead_ticks);

// Guess 0 is things as they look. The rest have monsters turn otherwise, or come a little sooner.
int imagination_guess_count(const Imagination *imagination);
// Sets the stage with those of a guess who are near enough to matter.
const World *imagination_stage(Imagination *imagination, int guess);
// One tick on the stage, by the real rules.
void imagination_step(Imagination *imagination, Command command, Events *events);
