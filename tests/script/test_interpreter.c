#include <jansson.h>
#include <string.h>

#include "../support/cmocka_all.h"
#include "../support/scripts.h"
#include "../support/worlds.h"
#include "script/state.h"
#include "underheel/game/run.h"
#include "underheel/game/state/fields.h"
#include "underheel/io/file.h"
#include "underheel/store/recording.h"

// How many times the line had to be advanced, a tick at a time.
static int run_tick_by_tick(Interpreter *interpreter, const char *line) {
    Problem problem;
    assert_int_equal(interpreter_feed(interpreter, text_of(line), 1, &problem), LINE_ACCEPTED);
    int ticks = 0;
    for (; interpreter_is_busy(interpreter); ticks++) {
        const int64_t before = script_world(interpreter)->run.tick;
        interpreter_advance(interpreter, 1);
        assert_int_equal(script_world(interpreter)->run.tick, before + 1);
    }
    return ticks;
}

TEST(advancing_tick_by_tick_changes_nothing) {
    static const struct {
        const char *line;
        int ticks;
    } lines[] = {{"right 2", 8}, {"hold left+jump 7", 7},       {"wait 0", 0}, {"state", 0},
                 {"use", 1},     {"keys ll<wait 3><space>", 6}, {"bot 30", 30}};
    Interpreter *stepped = script_start(false);
    Interpreter *whole = script_start(false);
    for (int i = 0; i < COUNT_OF(lines); i++) {
        assert_int_equal(run_tick_by_tick(stepped, lines[i].line), lines[i].ticks);
        script_must_pass(whole, lines[i].line);
        assert_int_equal(world_hash(script_world(stepped)), world_hash(script_world(whole)));
    }
    interpreter_free(stepped);
    interpreter_free(whole);
}

TEST(moves_cost_nothing_once_the_run_is_over) {
    Interpreter *interpreter = script_start(false);
    script_must_pass(interpreter, SCRIPT_CORRIDOR);
    assert_in_range(run_tick_by_tick(interpreter, "right 250000000"), 28, 32);
    assert_int_equal(run_tick_by_tick(interpreter, "wait 1000000000"), 0);
    assert_int_equal(run_tick_by_tick(interpreter, "bot"), 0);
    interpreter_free(interpreter);
}

TEST(staging_is_remembered_until_the_next_run) {
    static const char *const lines[] = {"give chalk", "spawn rat 5 1", "set coins 5", "rewind a"};
    Interpreter *interpreter = script_start(false);
    for (int i = 0; i < COUNT_OF(lines); i++) {
        script_must_pass(interpreter, SCRIPT_CORRIDOR "mark a\nright\nkeys l\nstate");
        assert_false(interpreter_summary(interpreter).staged);
        script_must_pass(interpreter, lines[i]);
        assert_true(interpreter_summary(interpreter).staged);
    }
    interpreter_free(interpreter);
}

static void record_play(World *world, Buffer *script, Random *random) {
    Recorder recorder = {0};
    Command command = 0;
    Events events;
    for (int tick = 0; tick < 300 && world->run.status == STATUS_PLAYING; tick++) {
        command = restless_command(random, command);
        recording_add(&recorder, script, world, commands_for(0, command));
        run_step(world, commands_for(0, command), &events);
    }
    recording_close_line(&recorder, script, world);
}

TEST(a_recording_plays_back_from_its_start_or_a_snapshot) {
    Random random = {1};
    for (int depth = 1; depth <= 2; depth++) {
        World *world = world_in_dungeon(UINT64_MAX, depth);
        Buffer script = {0};
        recording_open(&script, world, NULL);
        record_play(world, &script, &random);
        recording_open_at(&script, world, NULL);
        record_play(world, &script, &random);

        Problem problem;
        const RunRequest request = run_request_default();
        Interpreter *interpreter = interpreter_create(&request, &problem);
        script_must_pass(interpreter, script.bytes);
        assert_int_equal(world_hash(script_world(interpreter)), world_hash(world));
        assert_true(interpreter_summary(interpreter).expectations > 10);
        interpreter_free(interpreter);
        buffer_free(&script);
        free(world);
    }
}

// Adds a line that expects each value of the JSON at its own path.
// NOLINTNEXTLINE(misc-no-recursion)
static void expect_every_value(json_t *json, Buffer *path, Buffer *script) {
    const size_t length = path->length;
    if (length > 0) {
        char *text = json_dumps(json, JSON_ENCODE_ANY);
        buffer_format(script, "expect %.*s == %s\n", TEXT_PRINTF(text_skip(buffer_text(path), 1)),
                      json_string_length(json) > 0 ? json_string_value(json) : text);
        free(text);
    }
    const char *name = NULL;
    json_t *member = NULL;
    json_object_foreach(json, name, member) {
        buffer_format(path, ".%s", name);
        expect_every_value(member, path, script);
        path->length = length;
    }
    for (size_t i = 0; i < json_array_size(json); i++) {
        buffer_format(path, ".%zu", i);
        expect_every_value(json_array_get(json, i), path, script);
        path->length = length;
    }
}

TEST(state_is_json_and_every_part_of_it_has_a_path) {
    Interpreter *interpreter = script_start(false);
    Buffer output = {0};
    Problem problem;
    script_must_pass(interpreter, "level\nname: A \"café\" \\ bar\nview: side\n[map]\n"
                                  "#@       R   >#\n###############\n"
                                  "[things]\nware bomb 4,0\ndart plate 6,0 from 14,0\nend\n"
                                  "give chalk\ngive fang\nhold jump+use 3");
    assert_int_equal(script_run(interpreter, text_of("state"), &output, &problem), LINE_ACCEPTED);
    assert_ptr_equal(strchr(output.bytes, '\n'), output.bytes + output.length - 1);
    json_t *json = json_loads(output.bytes, JSON_REJECT_DUPLICATES, NULL);
    assert_string_equal(json_string_value(json_object_get(json, "name")), "A \"café\" \\ bar");
    assert_int_equal(json_array_size(json_object_get(json, "objects")), 1);

    Buffer path = {0};
    buffer_clear(&output);
    expect_every_value(json, &path, &output);
    script_must_pass(interpreter, output.bytes);
    assert_true(interpreter_summary(interpreter).expectations > 90);
    json_decref(json);
    buffer_free(&path);
    buffer_free(&output);
    interpreter_free(interpreter);
}

// A line that sets some field, often to a value that it must refuse.
static void add_random_set(Buffer *line, const World *world, Random *random) {
    const StateField *field = state_root();
    buffer_add_string(line, "set ");
    for (const char *dot = ""; field->members != NULL; dot = ".") {
        if (field->type == STATE_LIST) {
            buffer_format(line, ".%d", random_below(random, 3));
            field = field->members;
            continue;
        }
        int count = 0;
        while (field->members[count].name.length > 0) {
            count++;
        }
        field = &field->members[random_below(random, count)];
        buffer_format(line, "%s%s", dot, field->name.start);
    }
    if (field->type == STATE_MAP) {
        buffer_format(line, ".%d.%d", hero_tile(world->heroes).x + random_between(random, -1, 1),
                      hero_tile(world->heroes).y + random_between(random, -1, 1));
    }
    if (field->names != NULL) {
        const char *name = field->names->name_of(random_below(random, field->names->count));
        buffer_format(line, " %s", name != NULL ? name : "none");
    } else {
        // Past the last floor, since generating floors would take most of the time.
        const bool is_floor = text_is(field->name, "floor");
        buffer_format(line, " %d", is_floor ? FLOOR_COUNT + 1 : random_below(random, 12));
    }
}

TEST(no_set_leaves_an_unsound_world) {
    static const char *const views[] = {"top", "side"};
    Random random = {2};
    Buffer script = {0};
    Buffer output = {0};
    Problem problem;
    int accepted = 0;
    for (int round = 0; round < 40; round++) {
        Interpreter *interpreter = script_start(false);
        buffer_clear(&script);
        buffer_format(
            &script,
            "level\nview: %s\ntorch: 60\n[map]\n############\n#          #\n#  c  g  A #\n"
            "# ## #+### #\n#  @       #\n############\nend\nset hero.invulnerable 9999",
            views[round % 2]);
        script_must_pass(interpreter, script.bytes);
        World *world = script_world(interpreter);
        for (int i = 0; i < 1000; i++) {
            buffer_clear(&script);
            add_random_set(&script, world, &random);
            if (script_run(interpreter, buffer_text(&script), &output, &problem) == LINE_ACCEPTED) {
                accepted++;
                world_hold(world, restless_command(&random, 0), 3);
            }
            if (!world_is_sound(world, &problem)) {
                fail_msg("after '%s': %s", script.bytes, problem.message);
            }
        }
        interpreter_free(interpreter);
    }
    assert_true(accepted > 4000);
    buffer_free(&script);
    buffer_free(&output);
}

// NOLINTNEXTLINE(misc-no-recursion)
static void check_documented(const StateField *record, const char *manual) {
    for (const StateField *field = record->members; field->name.length > 0; field++) {
        Buffer mention = {0};
        const char *mark = field->set != NULL ? "**" : "";
        buffer_format(&mention, " %s`%s%s", mark, field->name.start,
                      field->type == STATE_MAP ? ".X.Y`" : "`");
        if (strstr(manual, mention.bytes) == NULL) {
            fail_msg("docs/playtests.md lacks%s", mention.bytes);
        }
        buffer_free(&mention);
        const StateField *inner = field->type == STATE_LIST ? field->members : field;
        if (inner->type == STATE_RECORD) {
            check_documented(inner, manual);
        }
    }
}

TEST(the_manual_names_every_field) {
    Buffer path = {0};
    Buffer manual = {0};
    Problem problem;
    buffer_format(&path, "%s/../docs/playtests.md", getenv("TESTS"));
    assert_true(file_read(path.bytes, 1 << 20, &manual, &problem));
    check_documented(state_root(), manual.bytes);
    buffer_free(&path);
    buffer_free(&manual);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(advancing_tick_by_tick_changes_nothing),
        cmocka_unit_test(moves_cost_nothing_once_the_run_is_over),
        cmocka_unit_test(staging_is_remembered_until_the_next_run),
        cmocka_unit_test(a_recording_plays_back_from_its_start_or_a_snapshot),
        cmocka_unit_test(state_is_json_and_every_part_of_it_has_a_path),
        cmocka_unit_test(no_set_leaves_an_unsound_world),
        cmocka_unit_test(the_manual_names_every_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
