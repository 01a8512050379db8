// What happened in a tick, for messages and effects. The rules never read it.
#pragma once

#include "underheel/content/gear.h"
#include "underheel/content/harms.h"

enum { EVENTS_MAX = 64 };

typedef enum {
    EVENT_FLOOR_ENTERED,
    EVENT_WON,
    EVENT_DIED,    // cause
    EVENT_HURT,    // cause, touch
    EVENT_BLOCKED, // cause. A relic took the blow, or `amount` ticks of the torch did.
    EVENT_HEALED,
    EVENT_RESCUED, // Back on safe ground after a fall.
    EVENT_JUMPED,  // Or hopped.
    EVENT_SPRUNG,
    EVENT_LANDED,
    EVENT_STRUCK,    // monster, victim; amount: the score. By heel or gear, fatal or not.
    EVENT_SLAIN,     // monster, victim. By anything.
    EVENT_CHAIN,     // amount: its length, from 2.
    EVENT_STUNNED,   // monster
    EVENT_WARNING,   // monster, which starts to announce an attack.
    EVENT_ARRIVED,   // monster, which rose, split off or was summoned.
    EVENT_DEFLECTED, // A missile met a shield.
    EVENT_COINS,     // amount
    EVENT_CHEST,
    EVENT_GEAR_TAKEN,  // gear
    EVENT_ITEM_USED,   // gear
    EVENT_ITEM_READY,  // gear
    EVENT_ITEM_FAILED, // gear; amount: the ticks until it is ready, or 0 if it had no room.
    EVENT_KEY_DROPPED,
    EVENT_KEY_TAKEN, // amount: the keys still to find.
    EVENT_EXIT_LOCKED,
    EVENT_GOAL_MET,
    EVENT_DOOR_OPENED,
    EVENT_DOOR_SHUT, // amount: 1 if a hero slammed it.
    EVENT_GATE_OPENED,
    EVENT_GATE_DROPPED,
    EVENT_TRAP_CLICKED,
    EVENT_TILE_BROKE, // A wall, a brick or a crumbling tile.
    EVENT_BLAST,      // One for each tile that it covers.
    EVENT_BOUGHT,     // gear; amount: the price.
    EVENT_TOO_POOR,   // gear; amount: the price. Acting again soon steals it.
    EVENT_ROBBED,
    EVENT_SACRIFICED, // gear
    EVENT_REFUSED,    // gear, which the hero has, has no use for or has no heart or key for.
    EVENT_TORCH_LOW,
    EVENT_TORCH_OUT,
    EVENT_TORCH_FED,    // amount: in ticks.
    EVENT_CHAIN_STEP,   // amount: a ChainStep.
    EVENT_RELIC_WORKED, // gear
    EVENT_PHASE,        // monster, a boss that has entered a later one.
    EVENT_BEAM,         // monster, whose beam has burnt.
    EVENT_REFLECTED,    // A mirror has moved the hero here.
    EVENT_SPLIT,        // monster, a pair that a dead end has knocked in two.
    EVENT_BUMPED,       // monster, killed by a hero's head through its floor.
    EVENT_STARED,       // monster, which a hero's stare has stunned.
    EVENT_SCARRED,
    EVENT_WITHERED, // One for each heart.
    EVENT_ECHO_ROSE,
    EVENT_ECHO_MET,  // amount: how many so far.
    EVENT_HUNT_WAVE, // amount: its number, from 2.
    // Only in a party.
    EVENT_FELL, // cause. The run goes on.
    EVENT_REVIVED,
    EVENT_STEPPED_OUT,
    EVENT_CAME_BACK,
    EVENT_REACHED_EXIT,
    EVENT_BOUNCED,
    EVENT_POINTED,
    EVENT_VAULT_OPENED,
    EVENT_KIND_COUNT,
} EventKind;

typedef enum {
    BLOW_HEEL,   // A hero's strike.
    BLOW_GEAR,   // Something that a hero threw or set off.
    BLOW_HAZARD, // A trap, fire or an arrow: it pays nothing.
    BLOW_FALL,   // The floor has gone from under it. That pays nothing either.
    BLOW_SPENT,  // It hit a hero, and leaves nothing.
} BlowKind;

// How a monster stood as a blow met it.
typedef struct {
    BlowKind blow;
    bool was_asleep : 1;
    bool was_stunned : 1;
    bool was_passed_over : 1;
    bool was_champion : 1;
    bool had_risen : 1;
    bool had_coins : 1;
} Victim;

typedef struct {
    EventKind kind;
    Point at; // In units.
    MonsterKind monster;
    GearKind gear;
    Cause cause;
    TouchKind touch;
    Victim victim;
    int amount;
    int hero_index; // For what happens to a hero, or is a hero's doing.
} Event;

typedef struct {
    int count;
    Event all[EVENTS_MAX];
} Events;

// A full list keeps its newest event in its last place, so how a tick ended is never lost.
static inline void events_add(Events *events, Event event) {
    events->count = int_min(events->count + 1, EVENTS_MAX);
    events->all[events->count - 1] = event;
}
