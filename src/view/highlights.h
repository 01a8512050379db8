// What has just happened, which the status lines point out for a moment.
#pragma once

#include "underheel/game/events.h"
#include "underheel/game/viewpoint.h"

// Start from {0}. Each part shows until that tick of the run.
typedef struct {
    int torch_ticks; // As they were a tick ago.
    int fed_ticks;
    int64_t fed_until_tick;
    int64_t drained_until_tick;
    GearKind relic; // The last that worked.
    int64_t relic_until_tick;
} Highlights;

// Call it for every tick.
void highlights_observe(Highlights *highlights, Viewpoint viewpoint, const Events *events);
