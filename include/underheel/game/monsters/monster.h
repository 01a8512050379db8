// A living monster.
#pragma once

#include "underheel/base/random.h"
#include "underheel/level/level.h"
#include "underheel/physics/body.h"

enum {
    ENTRY_STILL_TICKS = 20,
    ANNOUNCE_TICKS = 20,       // Before most special attacks,
    SHORT_ANNOUNCE_TICKS = 15, // and the least before any.
    FLAME_PHASE_TICKS = 3 * TICKS_PER_SECOND,
    // Before a monster's first special attack, and between two.
    ATTACK_REST_TICKS = FLAME_PHASE_TICKS - ANNOUNCE_TICKS,
    WAKE_TILES_ACROSS = 24,
    WAKE_TILES_DOWN = 12,
    TRAIN_MAX_LENGTH = 16,
    BEAM_TILES = 5,
    BOLT_SPEED = TILE_UNITS / 3,
};

typedef enum {
    MOOD_ROAMING,
    MOOD_AIMING, // Marking the lane in front of it.
    MOOD_PAWING, // About to charge.
    MOOD_CHARGING,
    MOOD_KINDLING, // About to burn.
    MOOD_BURNING,  // No side is weak.
    MOOD_STUNNED,  // Weak on every side.
    MOOD_GLARING,  // Looking back, and marking the lane that it faces.
    MOOD_STIRRING, // Having just appeared, or held by the light.
    MOOD_FLEEING,  // A wounded boss or elite, bolting.
    MOOD_ASLEEP,
    MOOD_DISGUISED,
    MOOD_WAKING,
    MOOD_FOCUSING,   // Its beam is about to burn.
    MOOD_SWIVELLING, // Its gaze is about to turn clockwise.
    MOOD_BRISTLING,  // Its tail is about to rise.
    MOOD_STINGING,   // Its back and top are spines.
    MOOD_DIGGING,
    MOOD_BURROWED,
    MOOD_SURFACING,
    MOOD_COUNT,
} Mood;

typedef struct {
    const char *name;
    int ticks; // That it lasts, unless whatever causes it says. 0 for until something ends it.
    Mood next;
    bool moves;
    bool is_harmless;
    bool is_intangible; // Nothing can harm it either.
    bool shows_in_dark; // It threatens from further off than a low torch lights.
} MoodType;

extern const MoodType mood_types[MOOD_COUNT];

// The rest of a step that was found to be open and firm as the monster set out. It holds while
// the tiles and the monster are as it says, and spares each tick from looking again.
typedef struct {
    uint64_t tiles_digest;
    Point at;
    Direction facing;
    Mood mood;
    Point offset;   // Of each tick.
    int ticks_left; // To the next centre. 0 if there is none.
} ClearStep;

typedef struct {
    int id; // Lasts for the floor.
    MonsterKind kind;
    Layer layer;
    Body body; // It faces the way that it goes.
    Random random;
    bool has_moved; // So it came from the tile behind it.
    bool awake;
    bool carries_key;
    bool has_risen;
    int still_ticks; // On floor entry, on arrival and under the hourglass.
    Mood mood;
    int mood_ticks;   // Until the mood ends.
    int attack_ticks; // Until it may start a special attack.
    int turn_ticks;   // It has just turned close to a hero, and cannot hurt yet.
    Direction faced;  // Its facing before that turn.
    int hits;         // Strikes still needed: for a train, its length.
    int extra_hits;   // That the rank adds to a boss's last phase.
    int coins;        // Eaten.
    uint64_t trail;   // A train's last steps, two bits each, the newest lowest.
    int trail_length;
    Twists twists;
    int swivels;          // Quarter turns clockwise that its gaze has made.
    int attack_count;     // So that one with several attacks takes them in turn.
    bool was_passed_over; // Relics pay for each of these once.
    bool met_dead_end;

    // Derived from its kind, its twists and its phase, by monster_derive.
    Traits traits;
    int roaming_speed;
    ClearStep clear_step;
} Monster;

static inline const MonsterType *monster_type(const Monster *monster) {
    return &monster_types[monster->kind];
}

static inline bool monster_has(const Monster *monster, Traits traits) {
    return (monster->traits & traits) != 0;
}

static inline bool monster_has_twist(const Monster *monster, Twist twist) {
    return (monster->twists >> twist & 1U) != 0;
}

static inline bool monster_is_elite(const Monster *monster) {
    return (monster->carries_key || monster_has(monster, TRAIT_ELITE)) &&
           !monster_has(monster, TRAIT_BOSS);
}

static inline bool monster_is_halted(const Monster *monster) {
    return !mood_types[monster->mood].moves;
}

static inline bool monster_is_intangible(const Monster *monster) {
    return mood_types[monster->mood].is_intangible;
}

// A monster slain during a tick keeps its place in the list until the tick ends.
static inline bool monster_is_alive(const Monster *monster) {
    return monster->hits > 0;
}

// Whether gear and hazards can kill or stun it.
static inline bool monster_is_vulnerable(const Monster *monster) {
    return monster_is_alive(monster) && !monster_is_intangible(monster) &&
           !monster_has(monster, TRAIT_BOSS | TRAIT_UNKILLABLE);
}

// In units a tick, for its kind, mood and wounds. 0 in a mood that halts it.
static inline int monster_speed(const Monster *monster) {
    if (monster->mood == MOOD_ROAMING) {
        return monster->roaming_speed;
    }
    if (monster->mood == MOOD_CHARGING || monster->mood == MOOD_FLEEING) {
        return monster_has(monster, TRAIT_BOSS) ? BOLT_SPEED : TILE_UNITS / PACE_FAST;
    }
    return monster_is_halted(monster) ? 0 : monster->roaming_speed;
}

static inline void monster_set_mood(Monster *monster, Mood mood, int ticks) {
    monster->mood = mood;
    monster->mood_ticks = ticks;
}

static inline void monster_enter_mood(Monster *monster, Mood mood) {
    monster_set_mood(monster, mood, mood_types[mood].ticks);
}

// The way that it looks when it goes this way. Its weak sides go by this.
static inline Direction monster_gaze_going(const Monster *monster, Direction heading) {
    const unsigned turns =
        (unsigned)monster->swivels + (monster_has(monster, TRAIT_BACKWARDS) ? 2U : 0U);
    return (Direction)((heading + turns) % DIRECTION_COUNT);
}

static inline Direction monster_gaze(const Monster *monster) {
    return monster_gaze_going(monster, monster->body.facing);
}

// Call it whenever its kind, its twists or its hits change.
void monster_derive(Monster *monster);
// The strikes that it takes in all.
int monster_most_hits(const Monster *monster);
// A boss's later phase, or NULL while it is in its first.
const BossPhase *monster_phase(const Monster *monster);

// As it would stand in a tile, facing left.
Body monster_body(const Grid *grid, MonsterKind kind, Point tile);
// A train has a part for each segment that is out, head first, and one for all that are still
// coiled. Any other monster has one.
int monster_parts(const Monster *monster, Body parts[TRAIN_MAX_LENGTH]);
// Whether any of its parts overlaps the box.
bool monster_overlaps(const Monster *monster, const Body *box);
// The point of its lance. False if it has none, or a wall is in the way.
bool monster_lance(const Monster *monster, const Grid *grid, Body *point);
// Notes that a train's head is leaving a tile's centre the way that it faces.
void monster_extend_trail(Monster *monster);
