// A living monster.
#pragma once

#include "underheel/base/random.h"
#include "underheel/level/level.h"
#include "underheel/physics/body.h"

enum {
    ENTRY_STILL_TICKS = 20,
    ANNOUNCE_TICKS = 20, // Before every special attack.
    FLAME_PHASE_TICKS = 3 * TICKS_PER_SECOND,
    // Before a monster's first special attack, and between two.
    ATTACK_REST_TICKS = FLAME_PHASE_TICKS - ANNOUNCE_TICKS,
    TRAITS_WITH_MOODS = TRAIT_SHOOTS | TRAIT_CHARGES | TRAIT_FLARES | TRAIT_LOOKS_BACK,
    WAKE_TILES_ACROSS = 24,
    WAKE_TILES_DOWN = 12,
    TRAIN_MAX_LENGTH = 16,
};

typedef enum {
    MOOD_ROAMING,
    MOOD_AIMING, // Halted, marking the lane in front of it.
    MOOD_PAWING, // Halted, about to charge.
    MOOD_CHARGING,
    MOOD_KINDLING, // Moving, about to burn.
    MOOD_BURNING,  // No side is weak.
    MOOD_STUNNED,  // Weak on every side.
    MOOD_GLARING,  // Halted and looking back, marking the lane that it faces.
    MOOD_STIRRING, // Halted, having just appeared.
    MOOD_FLEEING,  // A wounded boss, bolting.
    MOOD_COUNT,
} Mood;

typedef struct {
    const char *name;
    bool moves;
    bool is_harmless;
    bool is_intangible; // Nothing can harm it either.
} MoodType;

extern const MoodType mood_types[MOOD_COUNT];

typedef struct {
    int id; // Lasts for the floor.
    MonsterKind kind;
    Layer layer;
    Body body;
    Random random;
    bool has_moved; // So it came from the tile behind it.
    bool awake;
    bool carries_key;
    bool has_risen;
    int still_ticks; // On floor entry, on arrival and under the hourglass.
    Mood mood;
    int mood_ticks;   // Until the mood ends.
    int attack_ticks; // Until it may start a special attack.
    int turn_ticks;   // It has just turned close to the hero, and cannot hurt yet.
    Direction faced;  // Its facing before that turn.
    int hits;         // Strikes still needed: for a train, its length.
    int coins;        // Eaten.
    uint64_t trail;   // A train's last steps, two bits each, the newest lowest.
    int trail_length;
} Monster;

static inline const MonsterType *monster_type(const Monster *monster) {
    return &monster_types[monster->kind];
}

static inline bool monster_has(const Monster *monster, Traits traits) {
    return (monster_type(monster)->traits & traits) != 0;
}

static inline bool monster_is_halted(const Monster *monster) {
    return !mood_types[monster->mood].moves;
}

static inline bool monster_is_intangible(const Monster *monster) {
    return mood_types[monster->mood].is_intangible;
}

static inline void monster_set_mood(Monster *monster, Mood mood, int ticks) {
    monster->mood = mood;
    monster->mood_ticks = ticks;
}

// A monster slain during a tick keeps its place in the list until the tick ends.
static inline bool monster_is_alive(const Monster *monster) {
    return monster->hits > 0;
}

// As it would stand in a tile, facing left.
Body monster_body(const Grid *grid, MonsterKind kind, Point tile);
// In units a tick, for its kind, mood and wounds. 0 in a mood that halts it.
int monster_speed(const Monster *monster);

// A train has a part for each segment that is out, head first, and one for all that are still
// coiled. Any other monster has one.
int monster_parts(const Monster *monster, Body parts[TRAIN_MAX_LENGTH]);
// Whether any of its parts overlaps the box.
bool monster_overlaps(const Monster *monster, const Body *box);
// Notes that a train's head is leaving a tile's centre the way that it faces.
void monster_extend_trail(Monster *monster);
