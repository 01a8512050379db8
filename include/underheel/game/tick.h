// What the rules work on during one tick.
#pragma once

#include "underheel/game/events.h"
#include "underheel/game/world.h"

typedef struct {
    World *world;
    Events *events;
} Tick;

static inline void tick_report(Tick tick, Event event) {
    events_add(tick.events, event);
}

static inline void tick_report_at(Tick tick, EventKind kind, Point tile) {
    events_add(tick.events, (Event){.kind = kind, .at = tile_centre(tile)});
}

static inline void tick_report_monster(Tick tick, EventKind kind, const Monster *monster) {
    events_add(tick.events,
               (Event){.kind = kind, .at = monster->body.at, .monster = monster->kind});
}

// Something that happened to a hero, where they are.
static inline void tick_report_hero(Tick tick, const Hero *hero, Event event) {
    event.at = hero_body(hero)->at;
    event.hero_index = world_hero_index(tick.world, hero);
    events_add(tick.events, event);
}
