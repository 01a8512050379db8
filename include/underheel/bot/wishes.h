// The places that the bot has a particular reason to go to.
#pragma once

#include "underheel/bot/errand.h"
#include "underheel/bot/perception.h"

enum { WISHES_MAX = 128 };

// A wish's handicap is added to the time that it takes to get there, and the least total wins.
// A negative one makes it a treat, which counts only while its total is negative too.
typedef struct {
    Errand errand;
    int handicap_ticks;
} Wish;

typedef struct {
    int count;
    Wish all[WISHES_MAX];
} Wishes;

static inline void wishes_add(Wishes *wishes, Errand errand, int handicap_ticks) {
    if (wishes->count < WISHES_MAX) {
        wishes->all[wishes->count++] = (Wish){errand, handicap_ticks};
    }
}

// For the key, its carrier and levers, and if `at_leisure` for gear and easy prey.
void wishes_gather(Wishes *wishes, const World *world, const Crowd *crowd, const Monster *carrier,
                   bool at_leisure);
