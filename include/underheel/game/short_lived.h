// Short-lived things: missiles, corpses, fuses, and tiles that will change.
#pragma once

#include "underheel/content/monsters.h"
#include "underheel/physics/body.h"

enum {
    OBJECTS_MAX = 1024,
    TIMERS_MAX = 1024,
};

typedef enum {
    OBJECT_ARROW, // Shot by `monster`.
    OBJECT_DART,
    OBJECT_BOOMERANG,
    OBJECT_BOMB, // Or an exploding corpse.
    OBJECT_SNARE,
    OBJECT_SLIDING_CORPSE, // Of `monster`.
    OBJECT_RISING_CORPSE,  // Of `monster`.
    OBJECT_KIND_COUNT,
} ObjectKind;

typedef struct {
    const char *name;
    const char *hint;
    int ticks; // That it lasts.
    int half_units;
} ObjectType;

extern const ObjectType object_types[OBJECT_KIND_COUNT];

typedef struct {
    ObjectKind kind;
    Body body;
    int ticks_left;
    MonsterKind monster;
    int monster_id;  // Of the shooter, which it spares, or of the corpse.
    int owner_index; // Of the hero who is paid for what it kills.
} Object;

typedef enum {
    TIMER_CRUMBLE,
    TIMER_REGROW,
    TIMER_BRICK,
    TIMER_SLIME,
    TIMER_RAISE_GATE,
    TIMER_KIND_COUNT,
} TimerKind;

typedef struct {
    TimerKind kind;
    Point tile;
    int ticks_left;
} TileTimer;
