// What a player cares about when choosing where to go.
#pragma once

#include <stdbool.h>

typedef enum {
    SHOPPING_BY_WORTH,
    SHOPPING_ON_IMPULSE, // Any gear is as good as any other.
    SHOPPING_FOR_BUILD,  // Gear is worth more for what it goes with.
} Shopping;

// All zero is the plain bot.
typedef struct {
    bool rushes; // Straight at the key's carrier, the key and the exit, and for nothing else.
    Shopping shopping;
    int extra_prey_ticks;  // How much further than the plain bot it goes for easy prey.
    int extra_chain_ticks; // And further again, while a chain is running.
    // It considers far leaps only where it cannot walk on, and no move at the foot of the screen.
    bool cuts_corners;
    int key_ticks;    // The delay that is as bad as one more key to press.
    int margin_ticks; // How far off a key may land, and so how wide a landing it wants.
} Habits;
