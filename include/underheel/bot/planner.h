// Choosing the next goal, and noticing when one is getting nowhere.
#pragma once

#include "underheel/bot/goal.h"
#include "underheel/bot/recall.h"
#include "underheel/bot/route.h"

enum { PLANNER_MAX_ABANDONED = 32 };

// A time in which the hero strikes nothing, is not hit and stays in one place.
typedef struct {
    Point tile;
    int strikes;
    int64_t since_tick;
} Stall;

typedef struct {
    Goal goal;
    int64_t chosen_tick;
    int64_t updated_tick;
    int64_t pursuit_tick; // When it last struck, or took up another goal.
    Recall recall;
    int missed_ticks; // Spent hunting the carrier in side view, less the spells that ended in a
                      // strike.
    bool has_bearing;
    Point bearing_tile; // Where it takes the bearing to point.
    Stall stall;
    Goal abandoned[PLANNER_MAX_ABANDONED]; // A ring of the optional goals that it gave up on.
    int abandoned_count;
} Planner;

void planner_start(Planner *planner, const World *world);
// Call it at each foothold, `tile`. It leaves the route aimed at the goal. `world` is the one that
// the route's belief holds, or that one played a little further.
void planner_update(Planner *planner, Route *route, const World *world, const Crowd *crowd,
                    Point tile);
// How far ahead of the monsters to aim: not at all, until its stomps keep missing the carrier.
int planner_lead_ticks(const Planner *planner);
// How long it has been in a stall, unless it means to wait.
int64_t planner_stalled_ticks(const Planner *planner, const World *world);
// Whether it has been in a stall for so long that it would rather lose a heart than wait on.
bool planner_is_desperate(const Planner *planner, const World *world);
