// Short-lived things: missiles, corpses, fuses, and tiles that will change.
#pragma once

#include "underheel/content/monsters.h"
#include "underheel/physics/body.h"

enum {
    OBJECTS_MAX = 1024,
    TIMERS_MAX = 1024,
    OBJECT_MOST_STRENGTH = 12,
    MISSILE_SPEED = TILE_UNITS / 3,
    MISSILE_FLIGHT_TICKS = 3 * TICKS_PER_SECOND,
    BLAST_REACH_TILES = 2,
};

typedef enum {
    OBJECT_ARROW, // Shot by `monster`.
    OBJECT_DART,
    OBJECT_BOOMERANG,
    OBJECT_BOMB, // Or an exploding corpse.
    OBJECT_SNARE,
    OBJECT_SLIDING_CORPSE, // Of `monster`.
    OBJECT_RISING_CORPSE,  // Of `monster`.
    OBJECT_SPARK,
    OBJECT_BARREL,
    OBJECT_WAVE, // It has spread `strength - ticks_left` tiles.
    OBJECT_ROCK, // The place where one is about to land.
    OBJECT_ECHO,
    OBJECT_KIND_COUNT,
} ObjectKind;

typedef struct {
    const char *name;
    const char *hint;
    int ticks; // That it lasts.
    int half_units;
    bool has_weight; // In side view it falls, and rides moving platforms.
} ObjectType;

extern const ObjectType object_types[OBJECT_KIND_COUNT];

typedef struct {
    ObjectKind kind;
    Body body;
    int ticks_left;
    MonsterKind monster;
    int monster_id;  // Of the shooter, which it spares, or of the corpse.
    int owner_index; // Of the hero who is paid for what it kills.
    int strength;    // The kills or catches that it has left, or the reach of a blast or a wave.
    // A blast spares heroes, a wave kills, a hero's missile passes shields and a monster's
    // ricochets.
    bool is_upgraded;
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
