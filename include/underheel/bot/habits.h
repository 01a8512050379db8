// What a player cares about when choosing where to go.
#pragma once

#include <stdbool.h>

typedef enum {
    SHOPPING_BY_WORTH,
    SHOPPING_ON_IMPULSE, // By taste alone.
    SHOPPING_FOR_BUILD,  // A relic is worth much more for each of its family.
} Shopping;

typedef enum {
    FIGHTING_HUNTS,
    FIGHTING_RUSHES, // Straight at the key's carrier, the key and the exit, and for nothing else.
    FIGHTING_THROWS, // Its heel is only for a carrier, which no item kills.
    FIGHTING_CAMPS,  // In a dead end, until the key comes by or the torch is low.
} Fighting;

typedef struct {
    Fighting fighting;
    Shopping shopping;
    bool skips_shops;
    bool keeps_to_path; // At a fork it takes the exit that the run's options name.
    bool works_plates;
    bool takes_hard_prey; // Those with no weak back, those that explode or sting, and any on its
                          // last heart.
    int fooled_percent;   // Of mimics, it takes this many for chests.
    // How far out of its way it goes.
    int coin_ticks;
    int prey_ticks;
    int chain_ticks;   // More, for the strike that makes a chain's next step.
    int explore_ticks; // Once it could leave: for the dark, or for prey that it saw earlier.
    int key_ticks;     // The delay that is as bad as one more key to press.
    int margin_ticks;  // How far off a key may land, and so how wide a landing it wants.
} Habits;

static inline bool habits_rush(const Habits *habits) {
    return habits->fighting == FIGHTING_RUSHES;
}
