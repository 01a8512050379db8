// What each kind of monster is. The rules test its traits, never its kind.
#pragma once

#include <stdint.h>

#include "underheel/base/geometry.h"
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
    MONSTER_RAT_PAIR,
    MONSTER_SLEEPER,
    MONSTER_MIMIC,
    MONSTER_LANTERN_BEARER,
    MONSTER_CRAYFISH,
    MONSTER_SCORPION,
    MONSTER_OWL,
    MONSTER_LANCER,
    MONSTER_VOLE,
    MONSTER_DROPLET,
    MONSTER_REAPER,
    MONSTER_KEEPER,
    MONSTER_RAT_KING,
    MONSTER_RAM,
    MONSTER_GAOLER,
    MONSTER_ONE_WHO_TURNS,
    MONSTER_OLD_TOAD,
    MONSTER_HERMIT,
    MONSTER_WEATHERCOCK,
    MONSTER_FURNACE_WORM,
    MONSTER_KIND_COUNT,
} MonsterKind;

// Ticks a tile.
typedef enum {
    PACE_FAST = 6,
    PACE_NORMAL = 8,
    PACE_SLOW = 12,
} MonsterPace;

// That of a swift monster.
static inline MonsterPace monster_pace_hurried(MonsterPace pace) {
    return pace == PACE_SLOW ? PACE_NORMAL : PACE_FAST;
}

typedef enum {
    SIDE_FRONT = 1 << 0, // The way that it gazes, which for most is the way that it goes.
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
    TRAIT_ELITE = 1 << 18,  // Outlives hitting a hero, and gear only stuns it. So does any carrier.
    TRAIT_HAUNTS = 1 << 19, // Drifts through walls at a hero, while there is no light.
    TRAIT_PAIRED = 1 << 20, // A dead end knocks it into two of its offspring.
    TRAIT_SLEEPS = 1 << 21, // Until it hears a noise, or a hero is in front of it.
    TRAIT_DISGUISED = 1 << 22, // Passes for a chest until a hero is near.
    TRAIT_BEAMS = 1 << 23,     // Its beam eats the torch, and then burns.
    TRAIT_BACKWARDS = 1 << 24, // Gazes the way that it came.
    TRAIT_SWIVELS = 1 << 25,   // Its gaze goes round, a quarter at a time.
    TRAIT_STINGS = 1 << 26,    // Raises its tail at whoever trails it.
    TRAIT_LANCE = 1 << 27,     // Reaches a tile ahead.
    TRAIT_BURROWS = 1 << 28,   // Goes under the floor for a while, and keeps to the rule there.
    TRAIT_QUAKES = 1 << 29,    // Rocks fall on the heroes while it lives.
    TRAIT_RICOCHETS = 1 << 30, // Its shots go round corners, or in side view back from walls.
} Trait;
typedef uint32_t Traits;

enum {
    TRAITS_WITH_MOODS = TRAIT_SHOOTS | TRAIT_CHARGES | TRAIT_FLARES | TRAIT_LOOKS_BACK |
                        TRAIT_BEAMS | TRAIT_SWIVELS | TRAIT_STINGS | TRAIT_BURROWS,
};

// What sets one monster apart from the rest of its kind.
typedef enum {
    TWIST_ARMOURED, // Has no weak flank if its back is weak.
    TWIST_SWIFT,    // A pace faster.
    TWIST_ESCORTED, // Leads a procession.
    TWIST_CHAMPION,
    TWIST_FIERY,
    TWIST_PIKED,
    TWIST_ARMED,
    TWIST_STINGING,
    TWIST_SPINY,
    TWIST_COUNT,
} Twist;

// A bit for each Twist.
typedef uint32_t Twists;

typedef struct {
    const char *name;
    const char *hint;
    Traits traits;
    int extra_hits;
    bool
        is_for_carriers; // Generators give it to no other, as only a carrier's label would show it.
} TwistType;

extern const TwistType twist_types[TWIST_COUNT];

Traits twists_traits(Twists twists);
int twists_extra_hits(Twists twists);

enum { BOSS_LATER_PHASES = 2 };

typedef struct {
    int from_hits; // It starts when this many strikes are still needed. 0 for no such phase.
    MonsterPace pace;
    Traits toggled; // Gained, or lost if its kind has them.
    int summons;    // Of its offspring, as it starts.
    Twists summoned_twists;
    const char *hint;
} BossPhase;

typedef struct {
    const char *name;
    const char *weakness; // A few words, for top-down view.
    const char *hints[VIEW_COUNT];
    BossPhase phases[BOSS_LATER_PHASES];
    Hue hue;
    MonsterPace pace;
    Sides weak_top_down; // In side view the weak side is the top.
    Traits traits;
    int hits;              // The strikes that it takes: for a train, its length.
    Point extra_tiles;     // How far past one tile it reaches in side view.
    MonsterKind offspring; // What it leaves, splits into or summons.
    int bounty;            // Sets the score for a strike. Half of it is paid in coins.
    char letter;           // Lower case. The key's carrier is drawn as a capital.
    bool is_in_grids;      // Its letter stands for it in a level's grid.
    bool is_for_mazes;     // Generators put it in no shaft.
} MonsterType;

extern const MonsterType monster_types[MONSTER_KIND_COUNT];

// The monster that a lower-case letter stands for in a level's grid.
bool monster_kind_lettered(char letter, MonsterKind *kind);
