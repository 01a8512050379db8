// The whole state of a run. It holds no pointers, so a copy is a rewind or a look ahead.
#pragma once

#include "underheel/content/harms.h"
#include "underheel/content/heroes.h"
#include "underheel/content/party_scale.h"
#include "underheel/content/run_plan.h"
#include "underheel/game/hero/hero.h"
#include "underheel/game/monsters/monster.h"
#include "underheel/game/short_lived.h"

enum {
    // Raise it with any change to what a seed and a script produce.
    RULES_NUMBER = 2,

    MAX_COINS = 999999,
    // Room for a full level to split, and for those who come later.
    MONSTERS_MAX = 2 * LEVEL_MAX_MONSTERS + 64,
};

typedef struct {
    uint64_t seed;
    int depth; // From 1.
    HeroKind hero;
    bool no_monsters;
    int companions; // Heroes besides the first.
    HeroKind companion_kinds[HEROES_MAX - 1];
    bool with_bot; // The bot plays the companions.
    int path;      // As in FloorId: the exits that lead to the first floor.
    Mode mode;
    int difficulty; // The rank, from 0 to MAX_DIFFICULTY.
} RunOptions;

static inline HeroKind run_hero_kind(const RunOptions *options, int hero_index) {
    return hero_index == 0 ? options->hero : options->companion_kinds[hero_index - 1];
}

static inline FloorId run_first_floor(const RunOptions *options) {
    return (FloorId){.depth = options->depth,
                     .path = options->path,
                     .mode = options->mode,
                     .difficulty = options->difficulty};
}

typedef enum {
    STATUS_PLAYING,
    STATUS_DEAD,
    STATUS_WON,
    STATUS_COUNT,
} Status;

typedef struct {
    RunOptions options;
    bool single_level; // It is hand-made: a level, or a pack of them. The last exit wins.
    // Both are 0 unless it is a pack of several. Each of those is played at depth 1, so that it
    // plays as it does alone, and the options' depth is the number of the first.
    int level_count;
    int level_number;
    Status status;
    Cause cause; // Of the last heart lost.
    int64_t tick;
    int64_t score;
    int coins; // The first hero's. Read them with world_coins.
    int companion_coins[HEROES_MAX - 1];
    int strikes;
    int best_chain;
    bool robbed_shop;
    int echoes; // Met, on the way to the secret floor.
} Run;

typedef enum {
    KEY_NOT_NEEDED,
    KEY_CARRIED, // By a monster.
    KEY_LYING,   // At `key_tile`, and perhaps elsewhere as loot.
    KEY_HELD,
    KEY_PLACE_COUNT,
} KeyPlace;

typedef struct {
    FloorId id;
    LevelInfo info;
    int64_t tick;
    int torch_ticks;  // Left to burn. It counts only if the level has a torch.
    int reaper_ticks; // Until the next one, once the torch is out.
    int flare_ticks;  // A strike has just lit up the dark.
    bool was_torch_low;
    KeyPlace key;
    Point key_tile;
    bool is_goal_pending; // The level has a goal besides its exit, and it is not yet met.
    int next_monster_id;
    Random arrivals; // Places the monsters that come during play.

    // In a party.
    int companions;       // That it is scaled for: those who were not away when it began.
    int leaving_ticks;    // The count that the first hero at an exit has started, or 0.
    int first_exit_index; // That hero's.
} Floor;

// Lists are touched only up to their counts.
typedef struct {
    bool has_slain; // `monsters` holds dead ones. Never so after world_step.
    int loose_keys; // These two are derived from the grid, by world_count_loot.
    int goal_coins; // Left on the grid, if the goal is to take them.
    Run run;
    Floor floor;
    int hero_count;
    int monster_count;
    int object_count;
    int timer_count;
    Hero heroes[HEROES_MAX];
    Monster monsters[MONSTERS_MAX]; // The living, oldest first.
    Object objects[OBJECTS_MAX];
    TileTimer timers[TIMERS_MAX];
    Things things;
    Grid grid;
} World;

// Room for a world, to start or copy into. Release it with free().
World *world_create(void);

// These cost by what the floor uses, never by the limits.
void world_copy(World *destination, const World *source);
uint64_t world_hash(const World *world);

// A world packed to the size that it uses, for keeping many. Release it with free().
typedef struct WorldImage WorldImage;
size_t world_image_bytes(const WorldImage *image);
WorldImage *world_keep(const World *world);
// Replaces an image, which may be NULL, in the same block if it fits. While the grid is unchanged,
// it costs nothing for that.
WorldImage *world_keep_again(WorldImage *image, const World *world);
WorldImage *world_image_copy(const WorldImage *image);
void world_restore(World *world, const WorldImage *image);

const char *status_name(Status status);
const char *key_place_name(KeyPlace place);

// Of those in play, if any is. Of equals, the first.
static inline const Hero *world_nearest_hero(const World *world, Point tile) {
    const Hero *nearest = world->heroes;
    for (int i = 1; i < world->hero_count; i++) {
        const Hero *hero = &world->heroes[i];
        if (hero_is_in_play(hero) &&
            (!hero_is_in_play(nearest) ||
             point_distance(hero_tile(hero), tile) < point_distance(hero_tile(nearest), tile))) {
            nearest = hero;
        }
    }
    return nearest;
}

static inline int world_tiles_to_hero(const World *world, Point tile) {
    return point_distance(hero_tile(world_nearest_hero(world, tile)), tile);
}

static inline int world_hero_index(const World *world, const Hero *hero) {
    return (int)(hero - world->heroes);
}

// Each hero has a purse of their own.
static inline int world_coins(const World *world, const Hero *hero) {
    return hero == world->heroes ? world->run.coins
                                 : world->run.companion_coins[world_hero_index(world, hero) - 1];
}

// Whether this hero can see and work it. In a party each has offers of their own.
static inline bool world_thing_is_for(const World *world, const Thing *thing, const Hero *hero) {
    return thing->hero_number == 0 || thing->hero_number == 1 + world_hero_index(world, hero);
}

// To one purse. The amount may be negative, down to what it holds.
void world_add_coins(World *world, const Hero *hero, int coins);
// The highest that any hero has, for what a relic does to the whole floor.
int world_best_stat(const World *world, Stat stat);
// Whether a hero or a monster is in the tile or stepping into it, so that it cannot turn solid.
bool world_tile_is_occupied(const World *world, Point tile);
// How long this floor's torch burns in all.
int world_torch_ticks(const World *world);
// What a hit would take from the torch in place of this hero's heart. 0 for most heroes.
int world_hit_torch_ticks(const World *world, const Hero *hero);
// How many such hits the torch can take now.
int world_torch_shields(const World *world, const Hero *hero);
// It leaves the last tick to burn as any other does.
void world_drain_torch(World *world, int ticks);
// How long a chain waits for its next strike.
int world_chain_ticks(const World *world, const Hero *hero);
int world_key_carriers(const World *world);
// How many coins or monsters the level's goal still needs.
int world_goal_left(const World *world);
// The index of the exit that most heroes stand on. Of equals, the one that was reached first.
int world_exit_taken(const World *world);
// Call it when the grid is replaced, or gets loot that play never lays.
void world_count_loot(World *world);

static inline const FloorEventType *world_event(const World *world) {
    return &floor_event_types[world->floor.info.event];
}

static inline bool world_is_in_pack(const World *world) {
    return world->run.level_count > 0;
}

static inline bool world_has_next_level(const World *world) {
    return world->run.level_number < world->run.level_count;
}

// What people call the floor: its depth, or its place in a pack.
static inline int world_floor_number(const World *world) {
    return world_is_in_pack(world) ? world->run.level_number : world->floor.id.depth;
}

static inline FloorPlan world_floor_plan(const World *world) {
    return floor_plan(world->run.options.seed, world->floor.id);
}

static inline const PartyScale *world_party_scale(const World *world) {
    return &party_scales[world->floor.companions];
}

static inline int world_handicap(const World *world, Handicap handicap) {
    return handicap_strength(world->run.options.difficulty, handicap);
}

// In a plunge the score is the depth, and points count for nothing. Returns what counted.
static inline int world_add_points(World *world, int points) {
    const int counted = world->run.options.mode == MODE_PLUNGE ? 0 : points;
    world->run.score += counted;
    return counted;
}

static inline bool world_has_secret_ending(const World *world) {
    return world->run.status == STATUS_WON && floor_is_secret(world->floor.id);
}

// Under a third is left, or none.
static inline bool torch_is_low(const World *world) {
    return 3 * world->floor.torch_ticks < world_torch_ticks(world);
}

static inline bool torch_is_high(const World *world) {
    return 3 * world->floor.torch_ticks >= 2 * world_torch_ticks(world);
}

static inline bool key_is_missing(const World *world) {
    return world->floor.key == KEY_CARRIED || world->floor.key == KEY_LYING;
}

static inline bool exit_is_locked(const World *world) {
    return key_is_missing(world) || world->floor.is_goal_pending;
}

// Whether the level's goal needs it dead.
static inline bool goal_needs_monster(const World *world, const Monster *monster) {
    return world->floor.info.goal == LEVEL_GOAL_MONSTERS && world->floor.is_goal_pending &&
           !monster_has(monster, TRAIT_UNKILLABLE);
}

static inline bool key_lies_on(const World *world, Point tile) {
    return (world->floor.key == KEY_LYING && point_equals(tile, world->floor.key_tile)) ||
           (world->loose_keys > 0 && grid_cell(&world->grid, tile).loot == LOOT_KEY);
}

static inline bool torch_is_out(const World *world) {
    return world->floor.info.torch_seconds > 0 && world->floor.torch_ticks == 0;
}
