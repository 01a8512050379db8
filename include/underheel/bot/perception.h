// The bot's eyes: the only part of it that reads the real world. All the rest works on a Belief.
#pragma once

#include "underheel/bot/habits.h"
#include "underheel/game/viewpoint.h"

enum {
    CROWD_MAX_MONSTERS = 48,
    CROWD_MAX_OBJECTS = 24,
    CHALK_TILES = 3,
};

// Everything that moves, but the hero.
typedef struct {
    int monster_count;
    int object_count;
    Monster monsters[CROWD_MAX_MONSTERS];
    Object objects[CROWD_MAX_OBJECTS];
} Crowd;

// One tick as it was seen. Its monsters have no random streams.
typedef struct {
    Crowd crowd;
    Point chalk_tiles[CROWD_MAX_MONSTERS]; // With chalk, where each monster's line ends.
} Observation;

// What the party's line and the map tell of the companions. All zero for a hero alone.
typedef struct {
    bool has_friend; // A companion is in play. The rest is about the nearest.
    Point friend_tile;
    Point friend_safe_tile;
    bool friend_is_earlier; // In the party's order, which settles who goes where.
    bool follows;           // It is a player's companion, and leaves the exit to them.
    bool is_leaving;        // The count is running.
    bool is_called;         // A companion is pointing at `call_tile`.
    Point call_tile;
} Company;

// The last study of the tiles. While neither grid changes, it need not be made again.
typedef struct {
    TileBlock window;
    uint64_t real_digest;
    uint64_t believed_digest;
} Study;

typedef struct {
    Habits habits;
    int hero_index; // Its own, in the real world.
    Company company;
    uint64_t taste; // Its likes in gear follow from this, which follows from the seed.
    // The hero, and the floor as far as it is known, with no crowd. What has not been seen is wall,
    // and what has bears CELL_SEEN.
    World *world;
    int loot_counts[LOOT_KIND_COUNT]; // Of each kind on the map, but for LOOT_NONE.
    // In top-down view too it learns only what is on the screen, and of a key carrier beyond that
    // only which way it lies.
    bool keeps_to_screen;
    Point bearing; // The status line's arrow, unless it is to a key's carrier. Else zero.
    LevelGoal pending_goal;
    FloorFeature feature; // As the label that led here had it, or FEATURE_COUNT for none.
    int exit_index;       // Of the exit that it means to take, chosen once it has the key.
    bool has_chosen_exit;
    bool sees_exit; // That one, at `exit_tile`.
    Point exit_tile;
    int screen_tiles_above;
    int reaction_ticks;
    Observation *observations; // A ring of the last `reaction_ticks` + 1.
    int64_t observation_count;
    int revision;         // Rises whenever a tile turns out to be other than was believed.
    int *block_revisions; // For each block of tiles, the revision of its last change.
    Point *changed_tiles; // Each on which the tile, the loot or the key has changed, in order.
    int change_count;
    Study last_study;
    int64_t seen_tick; // Of the last observation.
} Belief;

// A believed or imagined world holds one hero: the bot's.
static inline const Hero *own_hero(const World *known) {
    return &known->heroes[0];
}

Belief perception_create(Habits habits, int reaction_ticks);
void perception_free(Belief *belief);

// Call it every tick. True if the belief started afresh, on a new floor or after a jump in time.
bool perception_follow_hero(Belief *belief, Viewpoint viewpoint);
// Adds an observation, and returns it. With a reaction time, call it every tick.
Observation *perception_observe(Belief *belief, Viewpoint viewpoint);
// Brings the map up to date. Call it before a decision.
void perception_study_map(Belief *belief, const World *world);

// The observation of `reaction_ticks` ago, or the first if there is none so old.
const Observation *belief_observation(const Belief *belief);
// Whether any tile in a block may have changed after that revision.
bool belief_changed_since(const Belief *belief, int revision, TileBlock block);

// Side view: whether the screen would show anything new with the hero on this tile.
bool belief_would_see_more(const Belief *belief, Point tile);

static inline bool belief_is_dark(const Belief *belief, Point tile) {
    const Grid *grid = &belief->world->grid;
    return grid_contains(grid, tile) && !grid_has_flag(grid, tile, CELL_SEEN);
}
