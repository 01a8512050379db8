// A floor before play: what a level file holds, and what a generator makes.
#pragma once

#include "underheel/content/floor_events.h"
#include "underheel/content/zones.h"
#include "underheel/level/medals.h"
#include "underheel/level/things.h"

enum {
    LEVEL_MAX_MONSTERS = 1024,
    LEVEL_MAX_TORCH_SECONDS = 86400,
    LEVEL_NAME_SIZE = 96,
    LEVEL_AUTHOR_SIZE = 64,
    LEVEL_HINT_SIZE = 200,
    SOLUTION_MAX_BYTES = 512 << 10,
};

// A monster's layer decides only the order of drawing.
typedef enum {
    LAYER_ACTION,
    LAYER_BACK,
    LAYER_FRONT,
    LAYER_COUNT,
} Layer;

const char *layer_name(Layer layer);

typedef struct {
    MonsterKind kind;
    Point tile; // A big monster stands with its feet in this tile, centred on it.
    Layer layer;
    bool carries_key; // At most one does, unless the floor's event has more keys.
    Twists twists;
    int procession; // From 1, or 0. Those that share one share a random stream.
    // In top-down view it starts as if it had just come from the tile behind it.
    bool has_facing;
    Direction facing;
} Spawn;

// What must be done before the exits open. In a level with no exit, doing it wins.
typedef enum {
    LEVEL_GOAL_EXIT,
    LEVEL_GOAL_COINS,
    LEVEL_GOAL_MONSTERS, // All that can die.
    LEVEL_GOAL_COUNT,
} LevelGoal;

const char *level_goal_name(LevelGoal goal);

typedef struct {
    char name[LEVEL_NAME_SIZE]; // Printable, like the author and the hint. Any may be empty.
    char author[LEVEL_AUTHOR_SIZE];
    char hint[LEVEL_HINT_SIZE];
    ZoneKind zone;
    int torch_seconds; // 0 for no time limit.
    bool lit;          // Seen whole from the start, as side view always is.
    Point start_tile;
    bool has_exit;
    Point exit_tile; // Every TILE_EXIT is a way out. This is the one to point at.
    bool has_fork;
    Point fork_tile; // The exit that leads to the run's second way on.
    FloorEvent event;
    LevelGoal goal;
} LevelInfo;

// The script in a level's [solution], unchecked.
typedef struct {
    int64_t heading_line; // In the level's file.
    size_t length;        // 0 for none.
    char text[SOLUTION_MAX_BYTES];
} Solution;

typedef struct {
    LevelInfo info;
    Medals medals;
    int spawn_count;
    Spawn spawns[LEVEL_MAX_MONSTERS];
    Things things;
    Grid grid;
    Solution solution;
} Level;

// A level as best times know it, and a player's own.
typedef struct {
    char name[LEVEL_NAME_SIZE];
    uint64_t fingerprint;
    int64_t ticks; // 0 with no win.
} LevelBest;

// An empty level of one tile. Release it with free().
Level *level_create(void);
void level_init(Level *level, View view, int width, int height);
// Each costs by what the level uses, never by the limits. Release a duplicate with free().
Level *level_duplicate(const Level *level);
void level_copy(Level *destination, const Level *source);
// False if there are too many.
bool level_add_spawn(Level *level, Spawn spawn);
// The first, or NULL.
const Spawn *level_key_carrier(const Level *level);
int level_carrier_count(const Level *level);
// On offer, or in a chest.
bool level_has_gear(const Level *level);
// Those that any of its monsters has.
Traits level_monster_traits(const Level *level);

static inline Traits spawn_traits(const Spawn *spawn) {
    return monster_types[spawn->kind].traits | twists_traits(spawn->twists);
}

// On a floor with this event.
static inline MonsterPace spawn_pace(const Spawn *spawn, FloorEvent event) {
    const MonsterPace pace = monster_types[spawn->kind].pace;
    const bool is_swift =
        (spawn->twists & 1U << TWIST_SWIFT) != 0 || floor_event_types[event].makes_swift;
    return is_swift ? monster_pace_hurried(pace) : pace;
}

// Whether the monster has any of the traits.
static inline bool spawn_has(const Spawn *spawn, Traits traits) {
    return (spawn_traits(spawn) & traits) != 0;
}

// Side view: whether the way on is upwards.
static inline bool level_is_a_climb(const LevelInfo *info) {
    return info->has_exit && info->exit_tile.y < info->start_tile.y;
}
