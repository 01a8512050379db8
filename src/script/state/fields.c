// The table of fields. Users' scripts depend on every name here.
#include <inttypes.h>
#include <stdio.h>

#include "underheel/script/state/setters.h"
#include "underheel/script/vocabularies.h"

// A row is a name with a type, then where its value comes from, then how it is set.
#define FIELD(label, kind) .name = {(label), sizeof(label) - 1}, .type = (kind)
#define NUMBER(label) FIELD(label, STATE_NUMBER)
#define FLAG(label) FIELD(label, STATE_FLAG)
#define NAME(label, vocabulary) FIELD(label, STATE_NAME), .names = &(vocabulary)
#define MAP(label, vocabulary) FIELD(label, STATE_MAP), .names = &(vocabulary)
#define TEXT(label) FIELD(label, STATE_TEXT)
#define RECORD(label, table) FIELD(label, STATE_RECORD), .members = (table)
#define LIST(label, element) FIELD(label, STATE_LIST), .members = &(element)

#define WORLD(member) .offset = offsetof(World, member), .size = sizeof(((World *)0)->member)
#define MONSTER(member) WORLD(monsters[0].member), .stride = sizeof(Monster)
#define OBJECT(member) WORLD(objects[0].member), .stride = sizeof(Object)
#define THING(member) WORLD(things.all[0].member), .stride = sizeof(Thing)
#define CELL(member) WORLD(grid.cells[0].member), .stride = sizeof(Cell)

#define SET(setter, from, to) .set = (setter), .lowest = (from), .highest = (to)
#define SET_TICKS SET(set_stored, 0, MOST_TICKS)
#define SET_LINE(setter) SET(setter, 0, GRID_MAX_SIDE - 1)

#define DERIVED(function, expression)                                                              \
    static int64_t function(const World *world, int index) {                                       \
        (void)world;                                                                               \
        (void)index;                                                                               \
        return expression;                                                                         \
    }

enum {
    MOST_TICKS = LEVEL_MAX_TORCH_SECONDS * TICKS_PER_SECOND,
    MOST_SCORE = 1000000000,
    MOST_CHAIN = 99,
};

static int64_t nth_relic(const World *world, int index) {
    uint32_t relics = world->hero.relics;
    for (int i = 0; i < index; i++) {
        relics &= relics - 1;
    }
    return __builtin_ctz(relics);
}

DERIVED(always, true)
DERIVED(rules_number, RULES_NUMBER)
DERIVED(hero_x, hero_tile(world).x)
DERIVED(hero_y, hero_tile(world).y)
DERIVED(relic_count, __builtin_popcount(world->hero.relics))
DERIVED(is_locked, exit_is_locked(world))
DERIVED(is_dark, torch_is_out(world))
DERIVED(key_is_lying, world->floor.key == KEY_LYING)
DERIVED(monster_x, body_tile(&world->monsters[index].body).x)
DERIVED(monster_y, body_tile(&world->monsters[index].body).y)
DERIVED(object_x, body_tile(&world->objects[index].body).x)
DERIVED(object_y, body_tile(&world->objects[index].body).y)
DERIVED(has_target, thing_types[world->things.all[index].kind].has_target)

// Seeds and hashes are strings, because many readers of JSON round numbers past 2^53.
static const char *describe_seed(const World *world, StateText *room) {
    (void)snprintf(room->bytes, sizeof room->bytes, "%" PRIu64, world->run.options.seed);
    return room->bytes;
}

static const char *describe_hash(const World *world, StateText *room) {
    (void)snprintf(room->bytes, sizeof room->bytes, "%016" PRIx64, world_hash(world));
    return room->bytes;
}

static const char *describe_cause(const World *world, StateText *room) {
    (void)room;
    return cause_name(world->run.cause);
}

static const char *describe_hop(const World *world, StateText *room) {
    (void)room;
    const Runner *runner = &world->hero.runner;
    if (runner->aloft_ticks > 0) {
        return "aloft";
    }
    if (runner->hop_armed_ticks > 0) {
        return "armed";
    }
    return runner_hop_is_ready(runner, hero_gait(world)) ? "ready" : "resting";
}

static const StateField relic = {NAME("relic", gear_names), .derive = nth_relic};

static const StateField hero_fields[] = {
    {NUMBER("x"), .derive = hero_x, SET_LINE(set_hero_x)},
    {NUMBER("y"), .derive = hero_y, SET_LINE(set_hero_y)},
    {NUMBER("fx"), WORLD(hero.runner.body.at.x)},
    {NUMBER("fy"), WORLD(hero.runner.body.at.y)},
    {NAME("facing", direction_names), WORLD(hero.runner.body.facing), .set = set_facing},
    {NUMBER("hearts"), WORLD(hero.hearts), SET(set_hearts, 1, MAX_HEARTS)},
    {NUMBER("invulnerable"), WORLD(hero.invulnerable_ticks), SET_TICKS},
    {FLAG("on_ground"), WORLD(hero.runner.body.on_ground)},
    {NAME("kind", hero_names), WORLD(run.options.hero)},
    {NUMBER("max_hearts"), WORLD(hero.max_hearts), SET(set_max_hearts, 1, MAX_HEARTS)},
    {NAME("item", item_names), WORLD(hero.item), .set = set_stored},
    {NUMBER("recharge"), WORLD(hero.recharge_ticks), SET_TICKS},
    {LIST("relics", relic), .derive = relic_count},
    {TEXT("hop"), .describe = describe_hop},
    {NUMBER("hop_rest"), WORLD(hero.runner.hop_rest_ticks), SET_TICKS},
    {NUMBER("fall_speed"), WORLD(hero.runner.body.fall_speed)},
    {NUMBER("air_jumps"), WORLD(hero.runner.air_jumps_used)},
    {FLAG("climbing"), WORLD(hero.runner.climbing)},
    {FLAG("grappling"), WORLD(hero.grappling)},
    {.name = {0}},
};

static const StateField exit_fields[] = {
    {NUMBER("x"), WORLD(floor.info.exit_tile.x)},
    {NUMBER("y"), WORLD(floor.info.exit_tile.y)},
    {FLAG("locked"), .derive = is_locked},
    {.name = {0}},
};

static const StateField key_tile_fields[] = {
    {NUMBER("x"), WORLD(floor.key_tile.x)},
    {NUMBER("y"), WORLD(floor.key_tile.y)},
    {.name = {0}},
};

static const StateField monster_fields[] = {
    {NUMBER("id"), MONSTER(id)},
    {NAME("kind", monster_names), MONSTER(kind)},
    {NUMBER("x"), .derive = monster_x, SET_LINE(set_monster_x)},
    {NUMBER("y"), .derive = monster_y, SET_LINE(set_monster_y)},
    {NUMBER("fx"), MONSTER(body.at.x)},
    {NUMBER("fy"), MONSTER(body.at.y)},
    {NAME("facing", direction_names), MONSTER(body.facing), .set = set_facing},
    {NAME("mood", mood_names), MONSTER(mood), .set = set_monster_mood},
    {NUMBER("mood_ticks"), MONSTER(mood_ticks), SET(set_stored, 1, MOST_TICKS)},
    {NUMBER("still"), MONSTER(still_ticks), SET_TICKS},
    {NUMBER("hits"), MONSTER(hits), SET(set_monster_hits, 1, TRAIN_MAX_LENGTH)},
    {NUMBER("coins"), MONSTER(coins)},
    {FLAG("carries_key"), MONSTER(carries_key)},
    {FLAG("awake"), MONSTER(awake)},
    {NAME("layer", layer_names), MONSTER(layer)},
    {.name = {0}},
};

static const StateField object_fields[] = {
    {NAME("kind", object_names), OBJECT(kind)},
    {NUMBER("x"), .derive = object_x},
    {NUMBER("y"), .derive = object_y},
    {NUMBER("fx"), OBJECT(body.at.x)},
    {NUMBER("fy"), OBJECT(body.at.y)},
    {NAME("facing", direction_names), OBJECT(body.facing)},
    {NUMBER("ticks_left"), OBJECT(ticks_left)},
    {.name = {0}},
};

static const StateField target_fields[] = {
    {NUMBER("x"), THING(target.x)},
    {NUMBER("y"), THING(target.y)},
    {.name = {0}},
};

static const StateField thing_fields[] = {
    {NAME("kind", thing_names), THING(kind)},
    {NUMBER("x"), THING(tile.x)},
    {NUMBER("y"), THING(tile.y)},
    {NAME("gear", gear_names), THING(gear)},
    {NUMBER("price"), THING(price)},
    {FLAG("spent"), THING(spent)},
    {RECORD("target", target_fields), .derive = has_target},
    {TEXT("text"), THING(text)},
    {.name = {0}},
};

static const StateField monster = {RECORD("monster", monster_fields), .derive = always,
                                   .set = set_monster_tile};
static const StateField object = {RECORD("object", object_fields), .derive = always};
static const StateField thing = {RECORD("thing", thing_fields), .derive = always};

static const StateField root_fields[] = {
    {NUMBER("tick"), WORLD(run.tick)},
    {NUMBER("floor"), WORLD(floor.id.depth), SET(set_floor, 1, FLOOR_COUNT)},
    {NUMBER("floor_tick"), WORLD(floor.tick)},
    {NAME("view", view_names), WORLD(grid.view)},
    {NAME("status", status_names), WORLD(run.status)},
    {NUMBER("score"), WORLD(run.score), SET(set_stored, 0, MOST_SCORE)},
    {NUMBER("coins"), WORLD(run.coins), SET(set_stored, 0, MAX_COINS)},
    {TEXT("hash"), .describe = describe_hash},
    {NUMBER("monster_count"), WORLD(monster_count)},
    {RECORD("hero", hero_fields), .derive = always, .set = set_hero_tile},
    {RECORD("exit", exit_fields), WORLD(floor.info.has_exit)},
    {LIST("monsters", monster), WORLD(monster_count)},
    {TEXT("seed"), .describe = describe_seed},
    {NUMBER("rules"), .derive = rules_number},
    {TEXT("name"), WORLD(floor.info.name)},
    {NAME("zone", zone_names), WORLD(floor.info.zone)},
    {NUMBER("stage"), WORLD(floor.id.stage), SET(set_stage, 0, 1)},
    {NUMBER("width"), WORLD(grid.width)},
    {NUMBER("height"), WORLD(grid.height)},
    {TEXT("cause"), .describe = describe_cause},
    {NUMBER("torch"), WORLD(floor.torch_ticks), SET(set_torch, 0, MOST_TICKS)},
    {FLAG("torch_out"), .derive = is_dark},
    {NUMBER("chain"), WORLD(hero.chain), SET(set_chain, 0, MOST_CHAIN)},
    {NUMBER("best_chain"), WORLD(run.best_chain)},
    {NUMBER("strikes"), WORLD(run.strikes)},
    {FLAG("robbed"), WORLD(run.robbed_shop), .set = set_stored},
    {NAME("key", key_place_names), WORLD(floor.key), .set = set_key},
    {RECORD("key_tile", key_tile_fields), .derive = key_is_lying},
    {LIST("objects", object), WORLD(object_count)},
    {LIST("things", thing), WORLD(things.count)},
    {MAP("tile", tile_names), CELL(tile), .set = set_tile},
    {MAP("loot", loot_names), CELL(loot), .set = set_loot},
    {.name = {0}},
};

const StateField state_root = {RECORD("state", root_fields), .derive = always};
