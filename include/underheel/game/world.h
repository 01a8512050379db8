// The whole state of a run. It holds no pointers, so a copy is a rewind or a look ahead.
#pragma once

#include "underheel/content/heroes.h"
#include "underheel/game/events.h"
#include "underheel/game/monsters/monster.h"
#include "underheel/game/short_lived.h"
#include "underheel/physics/runner.h"

enum {
    // Raise it with any change to what a seed and a script produce.
    RULES_NUMBER = 1,

    START_HEARTS = 3,
    MAX_HEARTS = 9,
    MAX_COINS = 999999,
    INVULNERABLE_TICKS = 33,
    CHAIN_TICKS = 4 * TICKS_PER_SECOND,
    // Room for a full level to split, and for those who come later.
    MONSTERS_MAX = 2 * LEVEL_MAX_MONSTERS + 64,
};

typedef struct {
    uint64_t seed;
    int depth; // From 1.
    HeroKind hero;
    bool no_monsters;
} RunOptions;

typedef enum {
    STATUS_PLAYING,
    STATUS_DEAD,
    STATUS_WON,
    STATUS_COUNT,
} Status;

typedef struct {
    RunOptions options;
    bool single_level; // Its exit wins.
    Status status;
    Cause cause; // Of the last heart lost.
    int64_t tick;
    int64_t score;
    int coins;
    int strikes;
    int best_chain;
    bool robbed_shop;
} Run;

typedef struct {
    Runner runner;
    Point safe_tile; // Where a fall returns to.
    int hearts;
    int max_hearts;
    int invulnerable_ticks;
    GearKind item;
    int recharge_ticks; // 0 when the item is ready.
    uint32_t relics;    // A bit for each GearKind.
    int chain;
    int chain_ticks; // Until the chain ends. It waits while the hero is in the air.
    bool grappling;  // Being pulled towards `grapple_to`.
    Point grapple_to;
    bool buckler_spent; // On this floor, like the fang.
    bool fang_spent;
} Hero;

typedef enum {
    KEY_NOT_NEEDED,
    KEY_CARRIED, // By a monster.
    KEY_LYING,   // At `key_tile`.
    KEY_HELD,
    KEY_PLACE_COUNT,
} KeyPlace;

typedef struct {
    FloorId id;
    LevelInfo info;
    int64_t tick;
    int torch_ticks;  // Left to burn. It counts only if the level has a torch.
    int reaper_ticks; // Until the next one, once the torch is out.
    KeyPlace key;
    Point key_tile;
    int next_monster_id;
    Random arrivals;
} Floor;

// Lists are touched only up to their counts.
typedef struct {
    Run run;
    Hero hero;
    Floor floor;
    bool has_slain; // The list holds dead monsters. Never so after world_step, so it is not stored.
    int monster_count;
    int object_count;
    int timer_count;
    Monster monsters[MONSTERS_MAX]; // The living, oldest first.
    Object objects[OBJECTS_MAX];
    TileTimer timers[TIMERS_MAX];
    Things things;
    Grid grid;
} World;

// Room for a world, to start or copy into. Release it with free().
World *world_create(void);
// Starts a run on `level`, or with NULL in the seed's dungeon.
void world_start(World *world, const RunOptions *options, const Level *level);
// One tick: the only way that play changes a world. Empties `events`, then fills it.
// Once the run is over it does nothing.
void world_step(World *world, Command command, Events *events);

// These cost by what the floor uses, never by the limits.
void world_copy(World *destination, const World *source);
uint64_t world_hash(const World *world);

// A world packed to the size that it uses, for keeping many. Release it with free().
typedef struct WorldImage WorldImage;
WorldImage *world_keep(const World *world);
void world_restore(World *world, const WorldImage *image);

const char *status_name(Status status);
const char *key_place_name(KeyPlace place);

// What the rules work on during one tick.
typedef struct {
    World *world;
    Events *events;
} Tick;

static inline void tick_report(Tick tick, Event event) {
    events_add(tick.events, event);
}

static inline void tick_report_at(Tick tick, EventKind kind, Point tile) {
    events_add(tick.events, (Event){.kind = kind, .at = tile_centre(tile)});
}

static inline void tick_report_monster(Tick tick, EventKind kind, const Monster *monster) {
    events_add(tick.events,
               (Event){.kind = kind, .at = monster->body.at, .monster = monster->kind});
}

static inline const Body *hero_body(const World *world) {
    return &world->hero.runner.body;
}

static inline Point hero_tile(const World *world) {
    return body_tile(hero_body(world));
}

static inline bool hero_wears(const World *world, GearKind relic) {
    return (world->hero.relics >> relic & 1U) != 0;
}

static inline Gait hero_gait(const World *world) {
    return (Gait){.extra_jumps = hero_wears(world, GEAR_SPRING_BOOTS) ? 1 : 0,
                  .slime_proof = hero_wears(world, GEAR_SALAMANDER_SKIN)};
}

static inline bool exit_is_locked(const World *world) {
    return world->floor.key == KEY_CARRIED || world->floor.key == KEY_LYING;
}

static inline bool key_lies_on(const World *world, Point tile) {
    return world->floor.key == KEY_LYING && point_equals(tile, world->floor.key_tile);
}

static inline bool torch_is_out(const World *world) {
    return world->floor.info.torch_seconds > 0 && world->floor.torch_ticks == 0;
}
