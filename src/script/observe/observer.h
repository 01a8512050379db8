// What `observe` prints: only what a player can know. game/sight.h decides what shows.
#pragma once

#include "script/observe/event_log.h"
#include "script/observe/explored_map.h"

// Start from {0}.
typedef struct {
    EventLog events;
    ExploredMap map;
} Observer;

void observer_free(Observer *observer);
// Adds a line of JSON, and clears the events.
void observer_add_line(Observer *observer, Viewpoint viewpoint, Buffer *output);
