// The places that the bot has a particular reason to go to.
#pragma once

#include "underheel/bot/errand.h"

enum { WISHES_MAX = 96 };

typedef struct {
    Errand errand;
    // Added to the time to get there. The least total wins. A wish with a negative handicap is a
    // treat, which counts only while its total is negative too.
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
