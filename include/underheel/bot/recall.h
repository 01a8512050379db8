// What the bot remembers of the monsters that it no longer sees, and of its tries at a cage.
#pragma once

#include "underheel/bot/perception.h"

enum { RECALL_MAX_SIGHTINGS = 24 };

typedef struct {
    int monster_id;
    Point tile;
} Sighting;

// Start from {0}.
typedef struct {
    Monster carrier; // The nearest with a key, as it was last seen. It has no `hits` until then.
    int sighting_count;
    Sighting sightings[RECALL_MAX_SIGHTINGS]; // Of others, until it has been back to look.
    bool has_seen_plate;                      // From close by.
    int plate_ticks;                          // Spent waiting by one.
} Recall;

void recall_update(Recall *recall, const World *world, const Crowd *crowd);
