// `observe` tells what the player can know, and nothing else.
#include <jansson.h>
#include <string.h>

#include "../support/cmocka_all.h"
#include "../support/scripts.h"
#include "../support/worlds.h"
#include "script/observe/observer.h"
#include "underheel/game/exits.h"
#include "underheel/game/run.h"
#include "underheel/game/sight.h"

static int below(Random *random, int limit) {
    return (int)random_below(random, limit);
}

static Point any_tile(const World *world, Random *random) {
    return (Point){below(random, world->grid.width), below(random, world->grid.height)};
}

// Whether an unseen tile blocks the view is kept, since the player sees the effect of that.
static void scramble_map(World *world, Random *random) {
    Grid *grid = &world->grid;
    for (int i = 0; i < grid->width * grid->height; i++) {
        const Point tile = {i % grid->width, i / grid->width};
        const TileKind kind = (TileKind)below(random, TILE_KIND_COUNT);
        const bool is_opaque = (tile_types[kind].flags[grid->view] & TILE_IS_OPAQUE) != 0;
        if (!sight_knows(world, tile) && is_opaque == grid_is(grid, tile, TILE_IS_OPAQUE)) {
            grid_put_tile(grid, tile, kind);
            grid_put_loot(grid, tile, (LootKind)below(random, LOOT_KIND_COUNT));
            grid_put_flag(grid, tile, CELL_SLIME, below(random, 2) == 0);
        }
    }
}

static bool shows_any_part(Viewpoint viewpoint, const Monster *monster) {
    Body parts[TRAIN_MAX_LENGTH];
    bool shows = sight_shows(viewpoint, monster);
    for (int i = monster_parts(monster, parts) - 1; i > 0; i--) {
        shows |= sight_reaches(viewpoint, body_tile(&parts[i]));
    }
    return shows || (monster->mood == MOOD_DISGUISED &&
                     sight_knows(viewpoint.world, body_tile(&monster->body)));
}

// Drops those out of sight, and shuffles the rest.
static void scramble_monsters(World *world, Random *random) {
    int count = 0;
    for (int i = 0; i < world->monster_count; i++) {
        Monster monster = world->monsters[i];
        if (shows_any_part(viewpoint_of(world, 0), &monster)) {
            monster.id = below(random, 1000);
            monster.random.state++;
            monster.mood_ticks++;
            monster.attack_ticks++;
            monster.coins++;
            const int place = below(random, count + 1);
            world->monsters[count++] = world->monsters[place];
            world->monsters[place] = monster;
        }
    }
    world->monster_count = count;
}

static void scramble_things(World *world, Random *random) {
    int count = 0;
    for (int i = 0; i < world->things.count; i++) {
        if (sight_knows(world, world->things.all[i].tile)) {
            Thing *thing = &world->things.all[count++];
            *thing = world->things.all[i];
            // A platform's track is drawn, and so is no secret.
            if (!thing_types[thing->kind].moves) {
                thing->target = any_tile(world, random);
            }
        }
    }
    world->things.count = count;
}

static void add_unseen(World *world, Events *events, Random *random) {
    static const EventKind local[] = {EVENT_SLAIN, EVENT_ARRIVED, EVENT_DOOR_SHUT, EVENT_BLAST};
    const Point tile = any_tile(world, random);
    const MonsterKind kind = (MonsterKind)below(random, MONSTER_KIND_COUNT);
    const Body body = monster_body(&world->grid, kind, tile);
    if (!sight_reaches(viewpoint_of(world, 0), tile)) {
        world->monsters[world->monster_count++] = (Monster){.kind = kind, .body = body, .hits = 1};
        world->objects[world->object_count++] = (Object){.kind = OBJECT_BOMB, .body = body};
        events_add(events, (Event){.kind = local[below(random, COUNT_OF(local))], .at = body.at});
    }
    if (!sight_knows(world, tile)) {
        world->things.all[world->things.count++] = (Thing){.kind = THING_LEVER, .tile = tile};
        if (exit_is_locked(world) && !sight_knows(world, world->floor.info.exit_tile)) {
            world->floor.info.exit_tile = tile;
        }
    }
}

// All that the seed tells the player.
static Phrase signs_of(const World *world) {
    return phrase_of("%d %s %s", (int)world_floor_plan(world).feature, exits_label(world, 0).text,
                     exits_label(world, 1).text);
}

static void scramble_seed(World *world) {
    const Phrase signs = signs_of(world);
    do {
        world->run.options.seed++;
    } while (strcmp(signs_of(world).text, signs.text) != 0);
}

static void scramble_secrets(World *world, Events *events, Random *random) {
    scramble_seed(world);
    world->floor.arrivals.state++;
    world->floor.next_monster_id++;
    world->floor.reaper_ticks++;
    world->timer_count = 0;
    scramble_map(world, random);
    scramble_monsters(world, random);
    scramble_things(world, random);
    for (int i = 0; i < 3 && events->count < EVENTS_MAX; i++) {
        add_unseen(world, events, random);
    }
}

static void observe(Observer *observer, const World *world, const Events *events, Buffer *line) {
    buffer_clear(line);
    event_log_add(&observer->events, viewpoint_of(world, 0), events);
    observer_add_line(observer, viewpoint_of(world, 0), line);
}

// The world has one observer throughout and each twin a new one, so a stale map shows up too.
// Returns how many twins had another number of monsters.
static int compare_with_twins(World *world, Random *random) {
    Observer observer = {0};
    World *twin = world_create();
    Buffer line = {0};
    Buffer twin_line = {0};
    Command command = 0;
    int unlike_count = 0;
    for (int tick = 0; tick < 80 && world->run.status == STATUS_PLAYING; tick++) {
        Events events;
        command = restless_command(random, command);
        run_step(world, commands_for(0, command), &events);
        observe(&observer, world, &events, &line);
        Observer twin_observer = {0};
        world_copy(twin, world);
        scramble_secrets(twin, &events, random);
        observe(&twin_observer, twin, &events, &twin_line);
        observer_free(&twin_observer);
        assert_string_equal(line.bytes, twin_line.bytes);
        unlike_count += twin->monster_count != world->monster_count;
    }
    observer_free(&observer);
    buffer_free(&line);
    buffer_free(&twin_line);
    free(twin);
    free(world);
    return unlike_count;
}

TEST(worlds_that_differ_only_in_secrets_give_the_same_line) {
    Random random = {12};
    int unlike_count = 0;
    for (int depth = 1; depth <= FLOOR_COUNT; depth++) {
        unlike_count += compare_with_twins(world_in_dungeon((uint64_t)depth, depth), &random);
        unlike_count += compare_with_twins(world_in_jumble(&random, 0), &random);
    }
    assert_true(unlike_count > 300);
}

TEST(every_event_has_a_name_of_its_own) {
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        if (event_name(kind) == NULL) {
            fail_msg("event %d needs a row in src/script/observe/event_log.c", (int)kind);
        }
        for (EventKind other = 0; other < kind; other++) {
            assert_string_not_equal(event_name(kind), event_name(other));
        }
    }
}

// The line that `observe` prints after the script.
static json_t *observation_after(Interpreter *interpreter, const char *script) {
    Buffer line = {0};
    Problem problem;
    script_must_pass(interpreter, script);
    assert_int_equal(script_run(interpreter, text_of("observe"), &line, &problem), LINE_ACCEPTED);
    assert_ptr_equal(strchr(line.bytes, '\n'), line.bytes + line.length - 1);
    json_t *json = json_loads(line.bytes, JSON_REJECT_DUPLICATES, NULL);
    assert_non_null(json);
    buffer_free(&line);
    return json;
}

// One member of each element of a list that has it, each followed by a comma.
static void assert_lists(Interpreter *interpreter, const char *script, const char *list,
                         const char *member, const char *wanted) {
    json_t *json = observation_after(interpreter, script);
    const json_t *elements = json_object_get(json, list);
    Buffer found = {0};
    for (size_t i = 0; i < json_array_size(elements); i++) {
        const char *value = json_string_value(json_object_get(json_array_get(elements, i), member));
        if (value != NULL) {
            buffer_format(&found, "%s,", value);
        }
    }
    assert_string_equal(buffer_text(&found).start, wanted);
    buffer_free(&found);
    json_decref(json);
}

TEST(the_legend_names_every_kind_of_tile_and_loot) {
    Interpreter *interpreter = script_start(false);
    script_must_pass(interpreter, SCRIPT_CORRIDOR);
    Grid *grid = &script_world(interpreter)->grid;
    for (int i = 0; i < (int)TILE_KIND_COUNT + LOOT_KIND_COUNT - 1; i++) {
        const int loot = int_max(i - TILE_KIND_COUNT + 1, LOOT_NONE);
        const int tile = loot == LOOT_NONE ? i : TILE_FLOOR;
        grid_put_tile(grid, (Point){2, 1}, (TileKind)tile);
        grid_put_loot(grid, (Point){2, 1}, (LootKind)loot);
        json_t *json = observation_after(interpreter, "");
        const char *row = json_string_value(json_array_get(json_object_get(json, "map"), 1));
        const json_t *name = json_object_getn(json_object_get(json, "legend"), &row[2], 1);
        assert_string_equal(json_string_value(name),
                            loot == LOOT_NONE ? tile_types[tile].name : loot_types[loot].name);
        json_decref(json);
    }
    interpreter_free(interpreter);
}

#define RAT_AHEAD "level\n##########\n#@ r    >#\n##########\nend\nset monsters.0.facing right\n"

TEST(events_are_told_once_however_the_ticks_were_played) {
    Interpreter *interpreter = script_start(false);
    assert_lists(interpreter, RAT_AHEAD, "monsters", "kind", "rat,");
    assert_lists(interpreter, "right 2\nwait 5\nset score 0", "events", "monster", "rat,rat,");
    assert_lists(interpreter, "", "events", "kind", "");
    assert_lists(interpreter, RAT_AHEAD "set monsters.0.facing left\nkeys l<wait 40>", "events",
                 "cause", "rat,");
    assert_lists(interpreter, RAT_AHEAD "mark a\nright 2\nrewind a", "events", "kind", "");
    assert_lists(interpreter, "right 2\nnew", "events", "kind", "");
    interpreter_free(interpreter);
}

TEST(a_long_silence_keeps_the_newest_events) {
    Interpreter *interpreter = script_start(false);
    script_must_pass(interpreter, SCRIPT_CORRIDOR);
    for (int i = 0; i < EVENT_LOG_MAX + 5; i++) {
        script_must_pass(interpreter, "use");
    }
    json_t *json = observation_after(interpreter, "");
    const json_t *events = json_object_get(json, "events");
    assert_int_equal(json_array_size(events), EVENT_LOG_MAX);
    assert_true(json_integer_value(json_object_get(json, "events_dropped")) >= 5);
    assert_int_equal(
        json_integer_value(json_object_get(json_array_get(events, EVENT_LOG_MAX - 1), "tick")),
        EVENT_LOG_MAX + 5);
    json_decref(json);
    interpreter_free(interpreter);
}

TEST(a_disguised_mimic_is_a_chest) {
    Interpreter *interpreter = script_start(false);
    json_t *chest = observation_after(interpreter, "level\nlight: lit\n[map]\n@.......?>\nend");
    json_t *mimic = observation_after(interpreter, "level\nlight: lit\n[map]\n@.......m>\nend");
    assert_true(json_equal(chest, mimic));
    assert_lists(interpreter, "set monsters.0.mood roaming", "monsters", "kind", "mimic,");
    json_decref(chest);
    json_decref(mimic);
    interpreter_free(interpreter);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(worlds_that_differ_only_in_secrets_give_the_same_line),
        cmocka_unit_test(every_event_has_a_name_of_its_own),
        cmocka_unit_test(the_legend_names_every_kind_of_tile_and_loot),
        cmocka_unit_test(events_are_told_once_however_the_ticks_were_played),
        cmocka_unit_test(a_long_silence_keeps_the_newest_events),
        cmocka_unit_test(a_disguised_mimic_is_a_chest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
