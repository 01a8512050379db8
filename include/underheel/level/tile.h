// The kinds of tile in a map, and of loot that lies on them.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "underheel/content/view.h"

typedef enum {
    TILE_FLOOR, // Air, in side view.
    TILE_WALL,
    TILE_EXIT,
    TILE_DOOR_SHUT,
    TILE_DOOR_OPEN,
    TILE_CRACKED_WALL,
    TILE_CRUMBLING,
    TILE_SPIKES,
    TILE_SPRING,
    TILE_PIT,
    TILE_PLATFORM,
    TILE_LADDER,
    TILE_WATER,
    TILE_VENT,
    TILE_GATE_SHUT,
    TILE_GATE_OPEN,
    TILE_CAGE_PLATE,
    TILE_TRAP_PLATE,
    TILE_BRICK,
    TILE_GIVING_WAY,
    TILE_CRUMBLED,
    TILE_PLATE,
    TILE_KIND_COUNT,
} TileKind;

typedef enum {
    TILE_IS_SOLID = 1 << 0,     // Stops every body.
    TILE_IS_DOOR = 1 << 1,      // Stops every body but the hero, who opens it by walking in.
    TILE_IS_ONE_WAY = 1 << 2,   // Holds only from above.
    TILE_IS_CLIMBABLE = 1 << 3, // The top rung is one-way as well.
    TILE_IS_HOLE = 1 << 4,      // No ground, in top-down view.
    TILE_IS_TRAP = 1 << 5,      // Harms or springs on whoever treads it.
    TILE_IS_OPAQUE = 1 << 6,
    TILE_IS_FLEETING = 1 << 7, // Crumbles, grows back, or opens and shuts by itself.
} TileFlag;
typedef uint32_t TileFlags;

// Walls, shut doors and pits, where no monster goes and nothing starts.
enum { NOT_FLOOR = TILE_IS_SOLID | TILE_IS_DOOR | TILE_IS_HOLE };

typedef struct {
    const char *name;
    char glyph;           // In level files, or 0 for none.
    bool is_only_in_play; // No level file can hold it.
    TileFlags flags[VIEW_COUNT];
    const char *hint;
} TileType;

extern const TileType tile_types[TILE_KIND_COUNT];

typedef enum {
    LOOT_NONE,
    LOOT_COIN,
    LOOT_HEART,
    LOOT_CHEST,
    LOOT_CASK,
    LOOT_BRAZIER,
    LOOT_KEY,
    LOOT_KIND_COUNT,
} LootKind;

typedef struct {
    const char *name;
    char glyph;
    const char *hint;
} LootType;

extern const LootType loot_types[LOOT_KIND_COUNT];
