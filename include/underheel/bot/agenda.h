// Choosing the next errand, and noticing when one is getting nowhere.
#pragma once

#include "underheel/bot/errand.h"
#include "underheel/bot/route.h"

enum { AGENDA_MAX_SPURNED = 16 };

// A stretch of time in which the hero strikes nothing, is not hit and stays in one place.
typedef struct {
    Point tile;
    int strikes;
    int64_t since_tick;
} Rut;

typedef struct {
    Errand errand;
    int64_t chosen_tick;
    int64_t updated_tick;
    Monster carrier; // Of the key, as it was last seen. It has no `hits` until then.
    int vain_ticks;  // Spent hunting the carrier in side view, less the spells that ended in a
                     // strike.
    Rut rut;
    Errand spurned[AGENDA_MAX_SPURNED]; // A ring of the treats that it gave up on.
    int spurned_count;
} Agenda;

void agenda_start(Agenda *agenda, const World *world);
// Call it at each foothold. It leaves the route aimed at the errand.
void agenda_update(Agenda *agenda, Route *route, const Crowd *crowd);
// How far ahead of the monsters to aim: not at all, until its stomps keep missing the carrier.
int agenda_lead_ticks(const Agenda *agenda);
// Whether it has been in a rut for so long that it would rather lose a heart than wait on.
bool agenda_is_desperate(const Agenda *agenda, const World *world);
