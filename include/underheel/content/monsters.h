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

// A bit for each trait. They are macros because an enum has only the 31 bits of an int.
typedef uint64_t Traits;
#define TRAIT_BIT(number) ((Traits)1 << (number))

#define TRAIT_RISES TRAIT_BIT(0)    // Gets up again, once.
#define TRAIT_FLIES TRAIT_BIT(1)    // Ignores traps and plates, and flies level in side view.
#define TRAIT_SHIELDED TRAIT_BIT(2) // Stops missiles.
#define TRAIT_SPINY TRAIT_BIT(3)    // Its back and top are spines.
#define TRAIT_SHOOTS TRAIT_BIT(4)   // On sight halts, marks its lane and shoots.
#define TRAIT_CHARGES TRAIT_BIT(5)  // On sight winds up, then runs.
#define TRAIT_SLIMES TRAIT_BIT(6)   // Leaves a trail.
#define TRAIT_FLARES TRAIT_BIT(7)   // Burns for half of the time.
#define TRAIT_EXPLODES TRAIT_BIT(8) // Its corpse is a bomb.
#define TRAIT_SPAWNS TRAIT_BIT(9)   // Leaves two of its offspring when it dies or flees.
#define TRAIT_BOUNCY TRAIT_BIT(10)  // A stomp throws the hero high.
#define TRAIT_STEALS TRAIT_BIT(11)  // Eats coins, and gives back double.
#define TRAIT_SHUTS_DOORS TRAIT_BIT(12)
#define TRAIT_TRAIN TRAIT_BIT(13) // A head and segments, eaten from the tail.
#define TRAIT_UNKILLABLE TRAIT_BIT(14)
#define TRAIT_BOSS TRAIT_BIT(15)    // Only a strike harms it, and it outlives hitting a hero.
#define TRAIT_GUARDED TRAIT_BIT(16) // Weak only while a shut door or a brick has it stunned.
#define TRAIT_LOOKS_BACK TRAIT_BIT(17)
#define TRAIT_ELITE TRAIT_BIT(18)     // As any carrier: outlives its hits, and gear only stuns it.
#define TRAIT_HAUNTS TRAIT_BIT(19)    // Drifts through walls at a hero, while there is no light.
#define TRAIT_PAIRED TRAIT_BIT(20)    // A dead end knocks it into two of its offspring.
#define TRAIT_SLEEPS TRAIT_BIT(21)    // Until it hears a noise, or a hero is in front of it.
#define TRAIT_DISGUISED TRAIT_BIT(22) // Passes for a chest until a hero is near.
#define TRAIT_BEAMS TRAIT_BIT(23)     // Its beam eats the torch, and then burns.
#define TRAIT_BACKWARDS TRAIT_BIT(24) // Gazes the way that it came.
#define TRAIT_SWIVELS TRAIT_BIT(25)   // Its gaze goes round, a quarter at a time.
#define TRAIT_STINGS TRAIT_BIT(26)    // Raises its tail at whoever trails it.
#define TRAIT_LANCE TRAIT_BIT(27)     // Reaches a tile ahead.
#define TRAIT_BURROWS TRAIT_BIT(28)   // Goes under the floor for a while, keeping to the rule.
#define TRAIT_QUAKES TRAIT_BIT(29)    // Rocks fall on the heroes while it lives.
#define TRAIT_RICOCHETS TRAIT_BIT(30) // Its shots go round corners, or in side view rebound.

#define TRAITS_WITH_MOODS                                                                          \
    (TRAIT_SHOOTS | TRAIT_CHARGES | TRAIT_FLARES | TRAIT_LOOKS_BACK | TRAIT_BEAMS |                \
     TRAIT_SWIVELS | TRAIT_STINGS | TRAIT_BURROWS)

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
    const char *side_hint; // In side view, where that differs. Otherwise NULL.
    Traits traits;
    int extra_hits;
    bool
        is_for_carriers; // Generators give it to no other, as only a carrier's label would show it.
} TwistType;

extern const TwistType twist_types[TWIST_COUNT];

const char *twist_hint(Twist twist, View view);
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
    // In place of a hint that names its weak sides, once a hero, a relic or armour changes them.
    const char *changed_sides_hints[VIEW_COUNT];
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
