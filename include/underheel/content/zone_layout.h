// How a zone's floors are laid out and decorated.
#pragma once

#include "underheel/base/geometry.h"

enum {
    ZONE_TRAP_KINDS = 4,
    ZONE_PROP_KINDS = 5,
    PROP_WHOLE_HEIGHT = -1,
};

// The plan of a maze's first corridors.
typedef enum {
    PATTERN_AISLES,
    PATTERN_TOMBS,
    PATTERN_TUNNELS,
    PATTERN_RINGS,
    PATTERN_GALLERIES,
    PATTERN_COGS,
    PATTERN_COUNT,
} MazePattern;

typedef enum {
    TRAP_SPIKES,
    TRAP_PIT,
    TRAP_CRUMBLING,
    TRAP_SPRINGS,
    TRAP_DARTS,
    TRAP_PORTCULLIS,
    TRAP_WATER,
    TRAP_VENTS,
    TRAP_KIND_COUNT,
} TrapKind;

// What makes one zone's mazes unlike another's.
typedef struct {
    MazePattern pattern;
    bool symmetrical;
    int halls;
    int chambers;
    int shortest_loop_steps; // Shorter loops outside halls are mostly walled up.
    int dead_ends;
    int alcoves;
    int open_doors;
    int shut_doors;
    int casks;
    int braziers;
    int canals;                      // Short cuts through water.
    TrapKind traps[ZONE_TRAP_KINDS]; // Laid in turn.
} MazeStyle;

// Scenery that a shaft's ground or ceiling may have.
typedef struct {
    char glyph;      // As in a level's scenery layers.
    Direction grows; // Up from the ground, or down from the ceiling.
    int most_tiles;
    int percent;
    bool is_in_front;
} Prop;
