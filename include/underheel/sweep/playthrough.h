// A world played to its end by the bot, and how that went.
#pragma once

#include "underheel/game/world.h"
#include "underheel/level/pack.h"
#include "underheel/skill/autoplayer.h"

enum {
    // A run that spends this long on one floor has stalled.
    PLAYTHROUGH_STALL_TICKS = 10 * 60 * TICKS_PER_SECOND,
    // Each stage of a floor is a visit. A plunge that outlasts these counts as stalled.
    PLAYTHROUGH_MAX_GENERATED_VISITS = 6 * FLOOR_COUNT,
    PLAYTHROUGH_MAX_VISITS = PACK_MAX_LEVELS,
    // A hit is followed by ticks of safety, so no more fit before a stall.
    PLAYTHROUGH_MAX_LEVEL_HITS = PLAYTHROUGH_STALL_TICKS / INVULNERABLE_TICKS + 1,
};

// One floor of a run's path, as the world described it on entry.
typedef struct {
    FloorId id; // In a pack, its depth is the level's number.
    ZoneKind zone;
    View view;
    const char *role; // "maze", "lair", or "level" outside the dungeon.
    bool has_feature; // Not in a lair, or outside the dungeon.
    FloorFeature feature;
    FloorEvent event;
    bool has_boss;
    MonsterKind boss;
    bool has_fork;
    int exit_index; // If it was cleared.
    int ticks;
    int hearts_lost;
    bool cleared;
    bool torch_burnt_out;
} FloorVisit;

// What passed between the hero and one kind of monster.
typedef struct {
    int64_t meetings; // Monsters that came within SENSE_TILES, each counted once.
    int64_t strikes;  // By the hero's heel or gear.
    int64_t hits;     // Hearts lost to them or their missiles.
} MonsterCounts;

typedef struct {
    Run run; // As it ended: still STATUS_PLAYING if it stalled.
    FloorVisit path[PLAYTHROUGH_MAX_VISITS];
    MonsterCounts monsters[MONSTER_KIND_COUNT];
    Hero hero;
    int visit_count; // At least 1.
    int item_uses[GEAR_KIND_COUNT];
    int hurt_tile_count;
    Point hurt_tiles[PLAYTHROUGH_MAX_LEVEL_HITS]; // Only on a level alone. All are inside it.
} Playthrough;

// `pack` is the one that the world is in. It may be NULL if there is only one level.
Playthrough playthrough_run(World *world, const Pack *pack, AutoplayerOptions player);

// The deepest floor that it entered.
int playthrough_depth(const Playthrough *playthrough);
int playthrough_hearts_lost(const Playthrough *playthrough);
int playthrough_item_uses(const Playthrough *playthrough);
bool playthrough_met_boss(const Playthrough *playthrough);
bool playthrough_torch_burnt_out(const Playthrough *playthrough);
// With all its stages.
bool playthrough_cleared_first_floor(const Playthrough *playthrough);
// "won", "dead" or "stalled".
const char *playthrough_outcome(const Playthrough *playthrough);
