// Worlds in which to try things out. The bot takes what it sees for the present, however late that
// is, and guards against surprises by trying each plan against two guesses.
#pragma once

#include "underheel/bot/perception.h"
#include "underheel/game/events.h"

typedef enum {
    GUESS_AS_SEEN,
    GUESS_SURPRISE, // The monsters turn otherwise, and come sooner than they look to.
    GUESS_COUNT,
} Guess;

typedef struct {
    const Belief *belief;
    World *imagined;
    // One for each guess at the turns that the monsters will take.
    Crowd crowds[GUESS_COUNT];
    int lead_ticks;
    int head_start_ticks; // That the crowd in its world has yet to gain.
} Sandbox;

Sandbox sandbox_create(const Belief *belief);
void sandbox_free(Sandbox *sandbox);
// Call it when the belief has moved on. Every guess gives the crowd a head start of `lead_ticks`.
void sandbox_refresh(Sandbox *sandbox, int lead_ticks);

// Whether any of it may be this near to the hero. A boss always counts.
bool sandbox_is_within(const World *world, const Monster *monster, int tiles);

// Whether anything is so near to the hero that a surprise could matter.
bool sandbox_has_close_call(const World *world);

// Fills its world with those of a guess who are near enough to matter.
const World *sandbox_load_guess(Sandbox *sandbox, Guess guess);
// One tick of its world, by the real rules.
void sandbox_step(Sandbox *sandbox, Command command, Events *events);
