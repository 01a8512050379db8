// The names that scripts give the world's fields. Users' scripts depend on every one.
#include <pthread.h>
#include <string.h>

#include "script/phase_number.h"
#include "script/state/setters.h"
#include "underheel/content/path_letters.h"
#include "underheel/content/twist_words.h"
#include "underheel/game/exits.h"
#include "underheel/game/sight.h"
#include "underheel/game/state/fields.h"
#include "underheel/game/state/vocabularies.h"
#include "underheel/game/surroundings/hazards.h"

enum { HASH_DIGITS = 16 };

// A row is a name, then where its value comes from, then how it is set. A STORED row takes its
// type, its names and its range from the world's own table.
#define FIELD(label, kind)                                                                         \
    .name = {(label), sizeof(label) - 1}, .key = JSON_KEY(label), .type = (kind)
#define STORED(label) FIELD(label, STATE_UNRESOLVED)
#define NUMBER(label) FIELD(label, STATE_NUMBER)
#define FLAG(label) FIELD(label, STATE_FLAG)
#define NAME(label, vocabulary) FIELD(label, STATE_NAME), .names = &(vocabulary)
#define MAP(label, vocabulary) FIELD(label, STATE_MAP), .names = &(vocabulary)
#define TEXT(label) FIELD(label, STATE_TEXT)
#define RECORD(label, table) FIELD(label, STATE_RECORD), .members = (table)
#define LIST(label, element) FIELD(label, STATE_LIST), .members = &(element)

#define WORLD(member) .offset = offsetof(World, member), .size = sizeof(((World *)0)->member)
#define HERO(member) WORLD(heroes[0].member), .stride = sizeof(Hero)
#define MONSTER(member) WORLD(monsters[0].member), .stride = sizeof(Monster)
#define OBJECT(member) WORLD(objects[0].member), .stride = sizeof(Object)
#define THING(member) WORLD(things.all[0].member), .stride = sizeof(Thing)
#define CELL(member) WORLD(grid.cells[0].member), .stride = sizeof(Cell)

#define OBSERVABLE .is_observable = true
#define SET_LINE(setter) .set = (setter), .highest = GRID_MAX_SIDE - 1

#define DERIVED(function, expression)                                                              \
    static int64_t function(const World *world, int index) {                                       \
        (void)world;                                                                               \
        (void)index;                                                                               \
        return expression;                                                                         \
    }

static int64_t nth_relic(const World *world, int index) {
    return hero_relics(&world->heroes[index / GEAR_KIND_COUNT]).all[index % GEAR_KIND_COUNT];
}

static GearList spent_relics(const Hero *hero) {
    const GearList worn = hero_relics(hero);
    GearList spent = {0};
    for (int i = 0; i < worn.count; i++) {
        if (bit_set_has(hero->spent_relics, worn.all[i])) {
            spent.all[spent.count++] = worn.all[i];
        }
    }
    return spent;
}

DERIVED(always, true)
DERIVED(rules_number, RULES_NUMBER)
DERIVED(hero_x, hero_tile(&world->heroes[index]).x)
DERIVED(hero_y, hero_tile(&world->heroes[index]).y)
DERIVED(relic_count, hero_relics(&world->heroes[index]).count)
DERIVED(hero_coins, world_coins(world, &world->heroes[index]))
DERIVED(is_fallen, world->heroes[index].hearts == 0)
DERIVED(is_pointing, world->heroes[index].point_ticks > 0)
DERIVED(is_locked, exit_is_locked(world))
DERIVED(is_dark, torch_is_out(world))
DERIVED(key_is_lying, world->floor.key == KEY_LYING)
DERIVED(monster_x, body_tile(&world->monsters[index].body).x)
DERIVED(monster_y, body_tile(&world->monsters[index].body).y)
DERIVED(object_x, body_tile(&world->objects[index].body).x)
DERIVED(object_y, body_tile(&world->objects[index].body).y)
DERIVED(has_target, thing_types[world->things.all[index].kind].has_target)
DERIVED(spent_count, spent_relics(&world->heroes[index]).count)
DERIVED(nth_spent,
        spent_relics(&world->heroes[index / GEAR_KIND_COUNT]).all[index % GEAR_KIND_COUNT])
DERIVED(light_tiles, sight_light_tiles(world))
DERIVED(lava_row, hazards_lava_row(world, 0))
DERIVED(vent_state, hazards_vent_state(world))
DERIVED(step_kind, hero_next_chain_step(&world->heroes[index]).step)
DERIVED(step_links, hero_next_chain_step(&world->heroes[index]).links)
DERIVED(carrier_count, world_key_carriers(world))
DERIVED(goal_left, world_goal_left(world))
DERIVED(exit_count, exits_count(&world->floor.info))
DERIVED(exit_x, exits_tile(&world->floor.info, index).x)
DERIVED(exit_y, exits_tile(&world->floor.info, index).y)
DERIVED(gaze, monster_gaze(&world->monsters[index]))
DERIVED(phase, monster_phase_number(&world->monsters[index]))
DERIVED(is_elite, monster_is_elite(&world->monsters[index]))

static const char *hop_name(const Hero *hero) {
    const Runner *runner = &hero->runner;
    if (runner->aloft_ticks > 0) {
        return "aloft";
    }
    if (runner->hop_armed_ticks > 0) {
        return "armed";
    }
    return runner_hop_is_ready(runner, hero_perks(hero)) ? "ready" : "resting";
}

static int64_t floor_number(const World *world, int index) {
    (void)index;
    return world_floor_number(world);
}

static const char *feature_name(const World *world) {
    if (world->run.single_level) {
        return "none";
    }
    const FloorPlan plan = world_floor_plan(world);
    return plan.role == ROLE_LAIR ? "lair" : floor_feature_name(plan.feature);
}

static const char *keep(Phrase *room, Phrase words) {
    *room = words;
    return room->text;
}

// With zeros in front, up to this many digits. `state` would spend a twentieth of its time in
// printf.
static const char *digits_of(uint64_t number, unsigned base, int least_digits, Phrase *room) {
    char *digit = &room->text[PHRASE_SIZE - 1];
    *digit = '\0';
    for (; number > 0 || least_digits > 0; number /= base, least_digits--) {
        *--digit = "0123456789abcdef"[number % base];
    }
    return digit;
}

static const char *path_taken(const World *world, Phrase *room) {
    const PathLetters letters = path_letters_above(world->floor.id);
    return memcpy(room->text, letters.text, sizeof letters.text);
}

// The expression may use `room` for words that are not constant.
#define DESCRIBED(function, expression)                                                            \
    static const char *function(const World *world, int index, Phrase *room) {                     \
        (void)world;                                                                               \
        (void)index;                                                                               \
        (void)room;                                                                                \
        return expression;                                                                         \
    }

// Seeds and hashes are strings, because many readers of JSON round numbers past 2^53.
DESCRIBED(describe_seed, digits_of(world->run.options.seed, DECIMAL, 1, room))
DESCRIBED(describe_hash, digits_of(world_hash(world), HEXADECIMAL, HASH_DIGITS, room))
DESCRIBED(describe_cause, cause_name(world->run.cause))
DESCRIBED(describe_hop, hop_name(&world->heroes[index]))
DESCRIBED(describe_feature, feature_name(world))
DESCRIBED(describe_path, path_taken(world, room))
DESCRIBED(describe_letter, index == 0 ? "a" : "b")
DESCRIBED(describe_label, keep(room, exits_label(world, index)))
DESCRIBED(describe_twists, world->monsters[index].twists == 0
                               ? NO_TWISTS
                               : keep(room, twists_words(world->monsters[index].twists)))

static const char *const vent_states[] = {
    [VENT_COLD] = "cold", [VENT_SMOKING] = "smoking", [VENT_BURNING] = "burning"};
VOCABULARY(vent_state_names, "state of vents", COUNT_OF(vent_states), vent_states[value])
VOCABULARY(chain_step_names, "step of a chain", CHAIN_STEP_COUNT, chain_step_types[value].name)

static StateField spent_relic = {NAME("relic", gear_names), .derive = nth_spent};
static StateField relic = {NAME("relic", gear_names), .derive = nth_relic};

static StateField point_fields[] = {
    {STORED("x"), HERO(point_tile.x)},
    {STORED("y"), HERO(point_tile.y)},
    {.name = {0}},
};

static StateField hero_fields[] = {
    {NUMBER("x"), .derive = hero_x, SET_LINE(set_hero_x)},
    {NUMBER("y"), .derive = hero_y, SET_LINE(set_hero_y)},
    {STORED("fx"), HERO(runner.body.at.x)},
    {STORED("fy"), HERO(runner.body.at.y)},
    {STORED("facing"), HERO(runner.body.facing), .set = set_facing},
    {STORED("hearts"), HERO(hearts), .set = set_hearts, .lowest = 1},
    {STORED("invulnerable"), HERO(invulnerable_ticks), .set = set_stored},
    {STORED("on_ground"), HERO(runner.body.on_ground)},
    {STORED("kind"), HERO(kind)},
    {STORED("max_hearts"), HERO(max_hearts), .set = set_max_hearts},
    {STORED("item"), HERO(item), .set = set_stored},
    {STORED("recharge"), HERO(recharge_ticks), .set = set_stored},
    {LIST("relics", relic), .derive = relic_count, .most_elements = GEAR_KIND_COUNT},
    {TEXT("hop"), .describe = describe_hop},
    {STORED("hop_rest"), HERO(runner.hop_rest_ticks), .set = set_stored},
    {STORED("fall_speed"), HERO(runner.body.fall_speed)},
    {STORED("air_jumps"), HERO(runner.air_jumps_used)},
    {STORED("climbing"), HERO(runner.climbing)},
    {STORED("platform"), HERO(runner.platform_number)},
    {STORED("grappling"), HERO(grappling)},
    {LIST("spent_relics", spent_relic), .derive = spent_count, .most_elements = GEAR_KIND_COUNT},
    {STORED("hop_air"), HERO(hop_air)},
    {STORED("diving"), HERO(is_diving)},
    {STORED("wounds"), HERO(wounds), .set = set_stored},
    {NUMBER("coins"), .derive = hero_coins, .set = set_hero_coins, .highest = MAX_COINS},
    {STORED("presence"), HERO(presence)},
    {FLAG("fallen"), .derive = is_fallen, .set = set_fallen},
    {RECORD("point", point_fields), .derive = is_pointing},
    {.name = {0}},
};

static StateField exit_fields[] = {
    {STORED("x"), WORLD(floor.info.exit_tile.x)},
    {STORED("y"), WORLD(floor.info.exit_tile.y)},
    {FLAG("locked"), .derive = is_locked},
    {.name = {0}},
};

static StateField labelled_exit_fields[] = {
    {TEXT("letter"), .describe = describe_letter},
    {NUMBER("x"), .derive = exit_x},
    {NUMBER("y"), .derive = exit_y},
    {TEXT("label"), .describe = describe_label},
    {.name = {0}},
};

static StateField chain_step_fields[] = {
    {NAME("pays", chain_step_names), .derive = step_kind},
    {NUMBER("at"), .derive = step_links},
    {.name = {0}},
};

static StateField key_tile_fields[] = {
    {STORED("x"), WORLD(floor.key_tile.x)},
    {STORED("y"), WORLD(floor.key_tile.y)},
    {.name = {0}},
};

static StateField monster_fields[] = {
    {STORED("id"), MONSTER(id)},
    {STORED("kind"), MONSTER(kind)},
    {NUMBER("x"), .derive = monster_x, SET_LINE(set_monster_x)},
    {NUMBER("y"), .derive = monster_y, SET_LINE(set_monster_y)},
    {STORED("fx"), MONSTER(body.at.x)},
    {STORED("fy"), MONSTER(body.at.y)},
    {STORED("facing"), MONSTER(body.facing), .set = set_facing},
    {STORED("mood"), MONSTER(mood), .set = set_monster_mood},
    {STORED("mood_ticks"), MONSTER(mood_ticks), .set = set_stored, .lowest = 1},
    {STORED("still"), MONSTER(still_ticks), .set = set_stored},
    {STORED("hits"), MONSTER(hits), .set = set_monster_hits},
    {STORED("coins"), MONSTER(coins)},
    {STORED("carries_key"), MONSTER(carries_key)},
    {STORED("awake"), MONSTER(awake)},
    {STORED("layer"), MONSTER(layer)},
    {NAME("gaze", direction_names), .derive = gaze},
    {TEXT("twists"), .describe = describe_twists},
    {NUMBER("phase"), .derive = phase},
    {FLAG("elite"), .derive = is_elite},
    {.name = {0}},
};

static StateField object_fields[] = {
    {STORED("kind"), OBJECT(kind)},
    {NUMBER("x"), .derive = object_x},
    {NUMBER("y"), .derive = object_y},
    {STORED("fx"), OBJECT(body.at.x)},
    {STORED("fy"), OBJECT(body.at.y)},
    {STORED("facing"), OBJECT(body.facing)},
    {STORED("ticks_left"), OBJECT(ticks_left)},
    {STORED("strength"), OBJECT(strength)},
    {STORED("upgraded"), OBJECT(is_upgraded)},
    {.name = {0}},
};

static StateField target_fields[] = {
    {STORED("x"), THING(target.x)},
    {STORED("y"), THING(target.y)},
    {.name = {0}},
};

static StateField thing_fields[] = {
    {STORED("kind"), THING(kind)},
    {STORED("x"), THING(tile.x)},
    {STORED("y"), THING(tile.y)},
    {STORED("gear"), THING(gear)},
    {STORED("price"), THING(price)},
    {STORED("spent"), THING(spent)},
    {RECORD("target", target_fields), .derive = has_target},
    {STORED("text"), THING(text)},
    {STORED("for_hero"), THING(hero_number)},
    {.name = {0}},
};

static StateField listed_hero = {RECORD("hero", hero_fields), .derive = always,
                                 .set = set_hero_tile};
static StateField monster = {RECORD("monster", monster_fields), .derive = always,
                             .set = set_monster_tile};
static StateField object = {RECORD("object", object_fields), .derive = always};
static StateField labelled_exit = {RECORD("exit", labelled_exit_fields), .derive = always};
static StateField thing = {RECORD("thing", thing_fields), .derive = always};

static StateField root_fields[] = {
    {STORED("tick"), WORLD(run.tick), OBSERVABLE},
    {NUMBER("floor"), .derive = floor_number, .set = set_floor, .lowest = 1, .highest = MAX_DEPTH,
     OBSERVABLE},
    {STORED("floor_tick"), WORLD(floor.tick), OBSERVABLE},
    {NAME("view", view_names), WORLD(grid.view), OBSERVABLE},
    {STORED("status"), WORLD(run.status), OBSERVABLE},
    {STORED("score"), WORLD(run.score), .set = set_stored, OBSERVABLE},
    {NUMBER("coins"), .derive = hero_coins, .set = set_coins, .highest = MAX_COINS, OBSERVABLE},
    {TEXT("hash"), .describe = describe_hash},
    {NUMBER("monster_count"), WORLD(monster_count)},
    {RECORD("hero", hero_fields), .derive = always, .set = set_hero_tile, OBSERVABLE},
    {RECORD("exit", exit_fields), WORLD(floor.info.has_exit)},
    {LIST("monsters", monster), WORLD(monster_count)},
    {TEXT("seed"), .describe = describe_seed},
    {NUMBER("rules"), .derive = rules_number},
    {STORED("name"), WORLD(floor.info.name)},
    {STORED("zone"), WORLD(floor.info.zone), OBSERVABLE},
    {STORED("stage"), WORLD(floor.id.stage), .set = set_stage, OBSERVABLE},
    {NUMBER("width"), WORLD(grid.width), OBSERVABLE},
    {NUMBER("height"), WORLD(grid.height), OBSERVABLE},
    {TEXT("cause"), .describe = describe_cause, OBSERVABLE},
    {STORED("torch"), WORLD(floor.torch_ticks), .set = set_torch, OBSERVABLE},
    {FLAG("torch_out"), .derive = is_dark, OBSERVABLE},
    {STORED("chain"), HERO(chain), .set = set_chain, OBSERVABLE},
    {STORED("best_chain"), WORLD(run.best_chain)},
    {STORED("strikes"), WORLD(run.strikes)},
    {STORED("robbed"), WORLD(run.robbed_shop), .set = set_stored},
    {STORED("key"), WORLD(floor.key), .set = set_key, OBSERVABLE},
    {RECORD("key_tile", key_tile_fields), .derive = key_is_lying, OBSERVABLE},
    {LIST("objects", object), WORLD(object_count)},
    {LIST("things", thing), WORLD(things.count)},
    {STORED("event"), WORLD(floor.info.event), OBSERVABLE},
    {TEXT("feature"), .describe = describe_feature, OBSERVABLE},
    {TEXT("path"), .describe = describe_path, OBSERVABLE},
    {LIST("exits", labelled_exit), .derive = exit_count},
    {NUMBER("carriers"), .derive = carrier_count, OBSERVABLE},
    {NUMBER("light"), .derive = light_tiles, OBSERVABLE},
    {NUMBER("lava_row"), .derive = lava_row, OBSERVABLE},
    {NAME("vents", vent_state_names), .derive = vent_state, OBSERVABLE},
    {RECORD("chain_step", chain_step_fields), .derive = always, OBSERVABLE},
    {STORED("mode"), WORLD(run.options.mode), OBSERVABLE},
    {STORED("rank"), WORLD(run.options.difficulty), OBSERVABLE},
    {STORED("echoes"), WORLD(run.echoes), .set = set_stored, OBSERVABLE},
    {LIST("heroes", listed_hero), WORLD(hero_count), OBSERVABLE},
    {STORED("leaving"), WORLD(floor.leaving_ticks), OBSERVABLE},
    {STORED("goal"), WORLD(floor.info.goal), OBSERVABLE},
    {NUMBER("goal_left"), .derive = goal_left, OBSERVABLE},
    {STORED("author"), WORLD(floor.info.author)},
    {MAP("tile", tile_names), CELL(tile), .set = set_tile},
    {MAP("loot", loot_names), CELL(loot), .set = set_loot},
    {.name = {0}},
};

static StateField root = {RECORD("state", root_fields), .derive = always};

static StateType type_of(const Field *stored) {
    switch (stored->type) {
    case FIELD_BOOL:
        return STATE_FLAG;
    case FIELD_KIND:
        return STATE_NAME;
    case FIELD_TEXT:
        return STATE_TEXT;
    default:
        return STATE_NUMBER;
    }
}

// NOLINTNEXTLINE(misc-no-recursion): it goes only as deep as the table.
static void resolve(StateField *field) {
    if (field->type == STATE_UNRESOLVED) {
        const Field *stored = world_field_at(field->offset);
        field->type = type_of(stored);
        field->names = stored->names;
        field->lowest = field->lowest > stored->lowest ? field->lowest : stored->lowest;
        field->highest = stored->highest;
    } else if (field->type == STATE_LIST) {
        resolve(field->members);
    }
    for (StateField *member = field->members;
         field->type == STATE_RECORD && member->name.length > 0; member++) {
        resolve(member);
    }
}

static void resolve_root(void) {
    resolve(&root);
}

const StateField *state_root(void) {
    static pthread_once_t resolved = PTHREAD_ONCE_INIT;
    pthread_once(&resolved, resolve_root);
    return &root;
}
