// The events that a hero has noticed, kept until `observe` reports them.
#pragma once

#include "underheel/base/json_writer.h"
#include "underheel/game/events.h"
#include "underheel/game/viewpoint.h"

enum { EVENT_LOG_MAX = 256 };

typedef struct {
    Event event;
    int64_t tick;
    bool is_in_sight;
    bool names_hero;
} LoggedEvent;

// Start from {0}.
typedef struct {
    int64_t count;                  // Of all that were noticed. Only the newest are kept.
    LoggedEvent all[EVENT_LOG_MAX]; // A ring.
} EventLog;

// NULL for a kind that has no row yet.
const char *event_name(EventKind kind);

void event_log_clear(EventLog *log);
// Call it right after the tick, since what is noticed depends on where the hero stands.
void event_log_add(EventLog *log, Viewpoint viewpoint, const Events *events);
// Writes "events" and "events_dropped" into an open object.
void event_log_write(const EventLog *log, JsonWriter *json);
