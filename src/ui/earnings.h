// What the run in play adds to the player's progress, and the announcing of it.
#pragma once

#include "underheel/progress/history.h"
#include "underheel/ui/backend.h"

// Start from {0}, which earns nothing.
typedef struct {
    bool is_earning; // The run is ranked, and no single level.
    bool knows_before;
    Progress before; // As the run was started or resumed.
    int waiting_count;
    Feat waiting[FEAT_COUNT]; // To be announced. The first is showing.
    int64_t shown_from_tick;
} Earnings;

void earnings_begin(Earnings *earnings, const Backend *backend, RunRanking ranking,
                    const World *world);
// After each tick that the history has taken in. It marks there the feats that are new.
void earnings_observe(Earnings *earnings, RunHistory *history, const World *world);
// False while there is none.
bool earnings_announced_feat(const Earnings *earnings, Feat *feat);
// The rank that this win has opened, or 0.
int earnings_opened_difficulty(const Earnings *earnings, Viewpoint viewpoint);
// "Your deepest floor yet.", or NULL.
const char *earnings_personal_best(const Earnings *earnings, Viewpoint viewpoint);
