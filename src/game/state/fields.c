#include "underheel/game/state/fields.h"

#include "underheel/game/modes/echoes.h"
#include "underheel/game/state/field_macros.h"
#include "underheel/game/state/vocabularies.h"
#include "underheel/level/pack.h"

enum {
    MOST_UNITS = 2 * GRID_MAX_SIDE * TILE_UNITS,
    MOST_HALF_UNITS = 4 * TILE_UNITS,
    MOST_SPEED = 2 * TILE_UNITS,
};

static const Field tile_fields[] = {
    INT(Point, x, 0, GRID_MAX_SIDE - 1),
    INT(Point, y, 0, GRID_MAX_SIDE - 1),
    {0},
};

static const Field unit_fields[] = {
    INT(Point, x, -MOST_UNITS, MOST_UNITS),
    INT(Point, y, -MOST_UNITS, MOST_UNITS),
    {0},
};

static const Field half_fields[] = {
    INT(Point, x, 1, MOST_HALF_UNITS),
    INT(Point, y, 1, MOST_HALF_UNITS),
    {0},
};

static const Field random_fields[] = {
    BITS(Random, state),
    {0},
};

static const Field body_fields[] = {
    RECORD(Body, at, unit_fields),
    RECORD(Body, was, unit_fields),
    RECORD(Body, half, half_fields),
    KIND(Body, facing, direction_names),
    INT(Body, fall_speed, -MOST_SPEED, MOST_SPEED),
    BOOL(Body, on_ground),
    DERIVED(Body, meets_platforms),
    DERIVED(Body, tick),
    {0},
};

#define COMPANION_KIND(label, index)                                                               \
    {                                                                                              \
        .name = (label), .offset = offsetof(RunOptions, companion_kinds[index]),                   \
        .size = sizeof(HeroKind), .type = FIELD_KIND, .names = &hero_names, .is_optional = true    \
    }

const Field run_options_fields[] = {
    BITS(RunOptions, seed),
    INT(RunOptions, depth, 1, MAX_DEPTH),
    KIND(RunOptions, hero, hero_names),
    BOOL(RunOptions, no_monsters),
    PARTY_INT(RunOptions, companions, HEROES_MAX - 1),
    COMPANION_KIND("second_hero", 0),
    COMPANION_KIND("third_hero", 1),
    COMPANION_KIND("fourth_hero", 2),
    PARTY_BOOL(RunOptions, with_bot),
    INT(RunOptions, path, 0, LAST_PATH),
    KIND(RunOptions, mode, mode_names),
    INT(RunOptions, difficulty, 0, MAX_DIFFICULTY),
    {0},
};

static const Field cause_fields[] = {
    KIND(Cause, harm, harm_names),
    KIND(Cause, monster, monster_names),
    {0},
};

#define COMPANION_COINS(label, index)                                                              \
    {                                                                                              \
        .name = (label), .offset = offsetof(Run, companion_coins[index]), .size = sizeof(int),     \
        .type = FIELD_INT, .highest = MAX_COINS, .is_optional = true                               \
    }

static const Field run_fields[] = {
    RECORD(Run, options, run_options_fields),
    BOOL(Run, single_level),
    {MEMBER(Run, level_count), .type = FIELD_INT, .highest = PACK_MAX_LEVELS, .is_optional = true},
    {MEMBER(Run, level_number), .type = FIELD_INT, .highest = PACK_MAX_LEVELS, .is_optional = true},
    KIND(Run, status, status_names),
    RECORD(Run, cause, cause_fields),
    LONG(Run, tick),
    LONG(Run, score),
    INT(Run, coins, 0, MAX_COINS),
    COMPANION_COINS("second_coins", 0),
    COMPANION_COINS("third_coins", 1),
    COMPANION_COINS("fourth_coins", 2),
    INT(Run, strikes, 0, MOST_COUNT),
    INT(Run, best_chain, 0, MAX_CHAIN),
    BOOL(Run, robbed_shop),
    INT(Run, echoes, 0, ECHO_COUNT),
    {0},
};

static const Field runner_fields[] = {
    RECORD(Runner, body, body_fields),
    SET(Runner, held, button_names),
    TICKS(Runner, grace_ticks),
    TICKS(Runner, jump_buffer_ticks),
    INT(Runner, air_jumps_used, 0, MOST_COUNT),
    BOOL(Runner, climbing),
    INT(Runner, platform_number, 0, PLATFORMS_MAX),
    TICKS(Runner, hop_armed_ticks),
    TICKS(Runner, hop_rest_ticks),
    TICKS(Runner, aloft_ticks),
    INT(Runner, carried_tiles, 0, GRID_MAX_SIDE),
    {0},
};

static const Field party_tile_fields[] = {
    PARTY_INT(Point, x, GRID_MAX_SIDE - 1),
    PARTY_INT(Point, y, GRID_MAX_SIDE - 1),
    {0},
};

static const Field hero_fields[] = {
    KIND(Hero, kind, hero_names),
    RECORD(Hero, runner, runner_fields),
    RECORD(Hero, safe_tile, tile_fields),
    INT(Hero, hearts, 0, MAX_HEARTS),
    INT(Hero, max_hearts, 1, MAX_HEARTS),
    TICKS(Hero, invulnerable_ticks),
    KIND(Hero, item, item_names),
    TICKS(Hero, recharge_ticks),
    SET(Hero, relics, gear_names),
    INT(Hero, chain, 0, MAX_CHAIN),
    TICKS(Hero, chain_ticks),
    BOOL(Hero, grappling),
    RECORD(Hero, grapple_to, unit_fields),
    SET(Hero, spent_relics, gear_names),
    INT(Hero, hop_air, 0, HOP_AIR),
    TICKS(Hero, stomp_ticks),
    BOOL(Hero, is_diving),
    TICKS(Hero, stare_ticks),
    INT(Hero, wounds, 0, MOST_COUNT),
    {MEMBER(Hero, presence), .type = FIELD_KIND, .names = &presence_names, .is_optional = true},
    PARTY_INT(Hero, away_ticks, MOST_TICKS),
    PARTY_BOOL(Hero, has_bounced),
    RECORD(Hero, point_tile, party_tile_fields),
    PARTY_INT(Hero, point_ticks, MOST_TICKS),
    DERIVED(Hero, hooks),
    DERIVED(Hero, stats),
    DERIVED(Hero, last_look),
    {0},
};

static const Field floor_id_fields[] = {
    INT(FloorId, depth, 1, MAX_DEPTH),
    INT(FloorId, stage, 0, 1),
    INT(FloorId, path, 0, LAST_PATH),
    KIND(FloorId, mode, mode_names),
    INT(FloorId, difficulty, 0, MAX_DIFFICULTY),
    {0},
};

static const Field info_fields[] = {
    TEXT(LevelInfo, name),
    {MEMBER(LevelInfo, author), .type = FIELD_TEXT, .is_optional = true},
    TEXT(LevelInfo, hint),
    KIND(LevelInfo, zone, zone_names),
    INT(LevelInfo, torch_seconds, 0, LEVEL_MAX_TORCH_SECONDS),
    BOOL(LevelInfo, lit),
    RECORD(LevelInfo, start_tile, tile_fields),
    BOOL(LevelInfo, has_exit),
    RECORD(LevelInfo, exit_tile, tile_fields),
    BOOL(LevelInfo, has_fork),
    RECORD(LevelInfo, fork_tile, tile_fields),
    KIND(LevelInfo, event, floor_event_names),
    {MEMBER(LevelInfo, goal), .type = FIELD_KIND, .names = &level_goal_names, .is_optional = true},
    {0},
};

static const Field floor_fields[] = {
    RECORD(Floor, id, floor_id_fields),
    RECORD(Floor, info, info_fields),
    LONG(Floor, tick),
    TICKS(Floor, torch_ticks),
    TICKS(Floor, reaper_ticks),
    TICKS(Floor, flare_ticks),
    BOOL(Floor, was_torch_low),
    KIND(Floor, key, key_place_names),
    RECORD(Floor, key_tile, tile_fields),
    {MEMBER(Floor, is_goal_pending), .type = FIELD_BOOL, .highest = 1, .is_optional = true},
    INT(Floor, next_monster_id, 1, MOST_COUNT),
    RECORD(Floor, arrivals, random_fields),
    PARTY_INT(Floor, companions, HEROES_MAX - 1),
    PARTY_INT(Floor, leaving_ticks, MOST_TICKS),
    PARTY_INT(Floor, first_exit_index, FORK_EXITS - 1),
    {0},
};

static const Field monster_fields[] = {
    INT(Monster, id, 1, MOST_COUNT),
    KIND(Monster, kind, monster_names),
    KIND(Monster, layer, layer_names),
    RECORD(Monster, body, body_fields),
    RECORD(Monster, random, random_fields),
    BOOL(Monster, has_moved),
    BOOL(Monster, awake),
    BOOL(Monster, carries_key),
    BOOL(Monster, has_risen),
    TICKS(Monster, still_ticks),
    KIND(Monster, mood, mood_names),
    TICKS(Monster, mood_ticks),
    TICKS(Monster, attack_ticks),
    TICKS(Monster, turn_ticks),
    KIND(Monster, faced, direction_names),
    INT(Monster, hits, 1, TRAIN_MAX_LENGTH),
    INT(Monster, extra_hits, 0, TRAIN_MAX_LENGTH),
    INT(Monster, coins, 0, MAX_COINS),
    BITS(Monster, trail),
    INT(Monster, trail_length, 0, TRAIN_MAX_LENGTH),
    SET(Monster, twists, twist_names),
    INT(Monster, swivels, 0, DIRECTION_COUNT - 1),
    INT(Monster, attack_count, 0, MOST_COUNT),
    BOOL(Monster, was_passed_over),
    BOOL(Monster, met_dead_end),
    DERIVED(Monster, traits),
    DERIVED(Monster, roaming_speed),
    DERIVED(Monster, clear_step),
    {0},
};

static const Field object_fields[] = {
    KIND(Object, kind, object_names),
    RECORD(Object, body, body_fields),
    TICKS(Object, ticks_left),
    KIND(Object, monster, monster_names),
    INT(Object, monster_id, 0, MOST_COUNT),
    PARTY_INT(Object, owner_index, HEROES_MAX - 1),
    INT(Object, strength, 0, OBJECT_MOST_STRENGTH),
    BOOL(Object, is_upgraded),
    {0},
};

static const Field timer_fields[] = {
    KIND(TileTimer, kind, timer_names),
    RECORD(TileTimer, tile, tile_fields),
    TICKS(TileTimer, ticks_left),
    {0},
};

static const Field thing_fields[] = {
    KIND(Thing, kind, thing_names),
    RECORD(Thing, tile, tile_fields),
    RECORD(Thing, target, tile_fields),
    KIND(Thing, gear, gear_or_none_names),
    INT(Thing, price, 0, MAX_COINS),
    INT(Thing, width, 0, PLATFORM_MAX_WIDTH),
    BOOL(Thing, spent),
    TICKS(Thing, busy_ticks),
    PARTY_INT(Thing, hero_number, HEROES_MAX),
    TEXT(Thing, text),
    {0},
};

const Field world_fields[] = {
    RECORD(World, run, run_fields),
    {LIST_OF("heroes", heroes, hero_count, Hero, HEROES_MAX, hero_fields), .lowest = 1,
     .is_optional = true},
    RECORD(World, floor, floor_fields),
    {LIST_OF("monsters", monsters, monster_count, Monster, MONSTERS_MAX, monster_fields)},
    {LIST_OF("objects", objects, object_count, Object, OBJECTS_MAX, object_fields)},
    {LIST_OF("timers", timers, timer_count, TileTimer, TIMERS_MAX, timer_fields)},
    {LIST_OF("things", things.all, things.count, Thing, THINGS_MAX, thing_fields)},
    {MEMBER(World, grid), .type = FIELD_GRID},
    DERIVED(World, has_slain),
    DERIVED(World, loose_keys),
    DERIVED(World, goal_coins),
    {0},
};
