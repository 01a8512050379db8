// Worlds in which to try things out. The bot takes what it sees for the present, however late that
// is, and guards against surprises by trying each plan against several guesses.
#pragma once

#include "underheel/bot/perception.h"
#include "underheel/game/events.h"

enum { SANDBOX_CROWD_COUNT = 2 };

typedef struct {
    const Belief *belief;
    World *imagined;
    // One for each guess at the turns that the monsters will take.
    Crowd crowds[SANDBOX_CROWD_COUNT];
    int lead_ticks;
    int guess; // That its world holds.
    int elapsed_ticks;
} Sandbox;

Sandbox sandbox_create(const Belief *belief);
void sandbox_free(Sandbox *sandbox);
// Call it when the belief has moved on. Every guess gives the crowd a head start of `lead_ticks`.
void sandbox_refresh(Sandbox *sandbox, int lead_ticks);

// Whether any of it may be this near to the hero. A boss always counts.
bool sandbox_is_within(const World *world, const Monster *monster, int tiles);

// Guess 0 is things as they look. The rest have monsters turn otherwise, or come a little sooner.
int sandbox_guess_count(const Sandbox *sandbox);
// Fills its world with those of a guess who are near enough to matter.
const World *sandbox_load_guess(Sandbox *sandbox, int guess);
// One tick of its world, by the real rules.
void sandbox_step(Sandbox *sandbox, Command command, Events *events);
