// What each kind of monster is. The rules test its traits, never its kind.
#pragma once

#include <stdint.h>

#include "underheel/base/geometry.h"
#include "underheel/base/text.h"
#include "underheel/content/hue.h"
#include "underheel/content/view.h"

typedef enum {
    MONSTER_RAT,
    MONSTER_ZOMBIE,
    MONSTER_BAT,
    MONSTER_KNIGHT,
    MONSTER_HEDGEHOG,
    MONSTER_ARCHER,
    MONSTER_GOAT,
    MONSTER_SLUG,
    MONSTER_FLAME,
    MONSTER_BOMB_BEETLE,
    MONSTER_JELLY,
    MONSTER_THIEF,
    MONSTER_WARDEN,
    MONSTER_CENTIPEDE,
    MONSTER_DROPLET,
    MONSTER_REAPER,
    MONSTER_KEEPER,
    MONSTER_RAT_KING,
    MONSTER_RAM,
    MONSTER_GAOLER,
    MONSTER_ONE_WHO_TURNS,
    MONSTER_KIND_COUNT,
} MonsterKind;

// Ticks a tile.
typedef enum {
    PACE_FAST = 6,
    PACE_NORMAL = 8,
    PACE_SLOW = 12,
} MonsterPace;

typedef enum {
    SIDE_FRONT = 1 << 0,
    SIDE_BACK = 1 << 1,
    SIDE_FLANKS = 1 << 2,
    SIDE_TOP = 1 << 3,
} Side;
typedef uint32_t Sides;

typedef enum {
    TRAIT_RISES = 1 << 0,    // Gets up again, once.
    TRAIT_FLIES = 1 << 1,    // Ignores traps and plates, and flies level in side view.
    TRAIT_SHIELDED = 1 << 2, // Stops missiles.
    TRAIT_SPINY = 1 << 3,    // Its back and top are spines.
    TRAIT_SHOOTS = 1 << 4,   // On sight halts, marks its lane and shoots.
    TRAIT_CHARGES = 1 << 5,  // On sight winds up, then runs.
    TRAIT_SLIMES = 1 << 6,   // Leaves a trail.
    TRAIT_FLARES = 1 << 7,   // Burns for half of the time.
    TRAIT_EXPLODES = 1 << 8, // Its corpse is a bomb.
    TRAIT_SPAWNS = 1 << 9,   // Leaves two of its offspring when it dies or flees.
    TRAIT_BOUNCY = 1 << 10,  // A stomp throws the hero high.
    TRAIT_STEALS = 1 << 11,  // Eats coins, and gives back double.
    TRAIT_SHUTS_DOORS = 1 << 12,
    TRAIT_TRAIN = 1 << 13, // A head and segments, eaten from the tail.
    TRAIT_UNKILLABLE = 1 << 14,
    TRAIT_BOSS = 1 << 15,    // Only a strike harms it, and it outlives hitting the hero.
    TRAIT_GUARDED = 1 << 16, // Weak only while a shut door or a brick has it stunned.
    TRAIT_LOOKS_BACK = 1 << 17,
    TRAIT_QUICKENS = 1 << 18, // Faster as it weakens.
} Trait;
typedef uint32_t Traits;

typedef struct {
    const char *name;
    char letter; // Lower case. The key's carrier is drawn as a capital.
    Hue hue;
    MonsterPace pace;
    Sides weak_top_down; // In side view the weak side is the top.
    Traits traits;
    int hits;              // The strikes that it takes: for a train, its length.
    Point extra_tiles;     // How far past one tile it reaches in side view.
    MonsterKind offspring; // With TRAIT_SPAWNS.
    int bounty;            // In coins.
    int first_depth;       // Where generators bring it in. With 0, it has no letter in level grids.
    const char *weakness;  // A few words, for top-down view.
    const char *hints[VIEW_COUNT];
} MonsterType;

extern const MonsterType monster_types[MONSTER_KIND_COUNT];

// The monster that a lower-case letter stands for in a level's grid.
bool monster_kind_lettered(char letter, MonsterKind *kind);
