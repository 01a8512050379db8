// One way to start and play each seed of a sweep.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/cli/run_request.h"

// Besides those that --give names, --each adds one.
enum { VARIANT_MAX_GIFTS = 2 * MOST_ARGUMENTS + 1 };

// It owns nothing that it points to.
typedef struct {
    const char *name;       // NULL if the sweep has no other.
    RunRequest request;     // With its level loaded. Its seed is not used.
    const char *setup_path; // NULL for no setup.
    Text setup;
    bool drops_own_item; // The one that this hero starts with.
    int gift_count;
    GearKind gifts[VARIANT_MAX_GIFTS];
} Variant;

// Starts the run, plays the setup and gives the gear. Several threads may call it at once. It fails
// if a line of the setup is refused, an expectation is not met, or the setup changes the seed.
bool variant_start(const Variant *variant, uint64_t seed, World *world, Problem *problem);
// Unless it has a skill, the bot is about as late as a person at 150 ms of lag.
AutoplayerOptions variant_player(const Variant *variant);
// "the mason, regular, reaction 8, from floor 5, given fang"
void variant_describe(const Variant *variant, Buffer *text);
