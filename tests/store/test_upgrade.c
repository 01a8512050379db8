#include <string.h>

#include "../support/cmocka_all.h"
#include "../support/scripts.h"
#include "underheel/store/save.h"
#include "underheel/store/store.h"
#include "underheel/store/world_json.h"

// An element of each list, as format 1 wrote it, for lists that the stored save leaves empty.
static const char format_1_elements[] =
    "{'objects': [{'kind': 'bomb', 'ticks_left': 9, 'monster': 'rat', 'monster_id': 0}],"
    " 'timers': [{'kind': 'slime', 'tile': {'x': 1, 'y': 1}, 'ticks_left': 9}],"
    " 'things': [{'kind': 'sign', 'tile': {'x': 1, 'y': 1}, 'target': {'x': 0, 'y': 0},"
    "  'gear': 'none', 'price': 0, 'spent': false, 'busy_ticks': 0, 'text': 'Hello'}]}";

static json_t *json_of(const char *single_quoted) {
    char *text = strdup(single_quoted);
    for (char *quote = strchr(text, '\''); quote != NULL; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    json_t *json = json_loads(text, 0, NULL);
    assert_non_null(json);
    free(text);
    return json;
}

static json_t *format_1_member(const char *name) {
    const Path path = path_of("%s/stored/format-1/runs/1/save.json", getenv("TESTS"));
    json_t *save = json_load_file(path.text, 0, NULL);
    json_t *member = json_incref(json_object_get(save, name));
    assert_non_null(member);
    json_decref(save);
    return member;
}

static json_t *format_1_world(void) {
    json_t *world = format_1_member("world");
    json_t *monster = json_array_get(json_object_get(world, "monsters"), 0);
    assert_int_equal(json_object_update_new(world, json_of(format_1_elements)), 0);
    json_t *object = json_array_get(json_object_get(world, "objects"), 0);
    json_object_set_new(object, "body", json_deep_copy(json_object_get(monster, "body")));
    return world;
}

// The grid's legends grow with the game, so its members are not compared.
static void assert_written_alike(json_t *upgraded, const Field *fields, const void *record) {
    Buffer text = {0};
    fields_add_json(&text, fields, record);
    json_t *written = json_loads(text.bytes, 0, NULL);
    json_object_del(written, "grid");
    json_object_del(upgraded, "grid");
    if (!json_equal(written, upgraded)) {
        fail_msg("a field was dropped or moved with no row in src/store/upgrade.c");
    }
    json_decref(written);
    json_decref(upgraded);
    buffer_free(&text);
}

TEST(the_steps_turn_format_1_into_exactly_todays_fields) {
    json_t *world_json = format_1_world();
    json_t *record_json = format_1_member("run");
    World *world = world_create();
    RunRecord record = {0};
    Problem problem;
    if (!world_from_json(world, world_json, &problem) ||
        !run_record_from_json(&record, record_json, &problem)) {
        fail_msg("%s: a new field needs a row in src/store/upgrade.c", problem.message);
    }
    assert_int_equal(record.rules, 1);
    assert_written_alike(world_json, world_fields, world);
    assert_written_alike(record_json, run_record_fields, &record);
    free(world);
}

TEST(a_format_1_snapshot_plays_on) {
    json_t *json = format_1_world();
    char *snapshot = json_dumps(json, JSON_INDENT(1));
    Buffer script = {0};
    buffer_format(&script, "snapshot\n%s\nend\nwait 5\nexpect tick == 155\n", snapshot);
    Problem problem;
    const RunRequest request = run_request_default();
    Interpreter *interpreter = interpreter_create(&request, &problem);
    script_must_pass(interpreter, script.bytes);
    interpreter_free(interpreter);
    buffer_free(&script);
    free(snapshot);
    json_decref(json);
}

TEST(a_newer_format_is_refused_by_its_number) {
    json_t *json = json_of("{'format': 99}");
    Problem problem;
    assert_false(upgrade_world(json, &problem));
    assert_non_null(strstr(problem.message, "newer Underheel wrote this, in format 99"));
    json_decref(json);
}

static void assert_changes(FormatChange change, const char *before, const char *after) {
    json_t *json = json_of(before);
    json_t *wanted = json_of(after);
    upgrade_apply((FormatChange[]){change, {0}}, json);
    assert_true(json_equal(json, wanted));
    json_decref(json);
    json_decref(wanted);
}

static void empty(json_t *object) {
    json_object_clear(object);
}

TEST(a_change_adds_moves_copies_or_drops) {
    assert_changes((FormatChange){.to = "a.b", .value = "[]"}, "{}", "{'a': {'b': []}}");
    assert_changes((FormatChange){.from = "hero", .to = "heroes.0"}, "{'hero': {'x': 1}}",
                   "{'heroes': [{'x': 1}]}");
    assert_changes((FormatChange){.from = "run.coins", .to = "heroes.0.coins"},
                   "{'run': {'coins': 2}, 'heroes': [{}]}",
                   "{'run': {}, 'heroes': [{'coins': 2}]}");
    assert_changes((FormatChange){.from = "a", .to = "a.0"}, "{'a': 1}", "{'a': [1]}");
    assert_changes((FormatChange){.from = "a", .to = "b", .copies = true}, "{'a': 1}",
                   "{'a': 1, 'b': 1}");
    assert_changes((FormatChange){.from = "m.*.a", .to = "m.*.b.c"}, "{'m': [{'a': 1}, {'a': 2}]}",
                   "{'m': [{'b': {'c': 1}}, {'b': {'c': 2}}]}");
    assert_changes((FormatChange){.from = "m.*.n.*.a"}, "{'m': [{'n': [{'a': 1}]}]}",
                   "{'m': [{'n': [{}]}]}");
    assert_changes((FormatChange){.convert = empty}, "{'a': 1}", "{}");
}

TEST(a_change_passes_over_what_is_damaged) {
    assert_changes((FormatChange){.to = "a.b.c", .value = "1"}, "{'a': 7}", "{'a': 7}");
    assert_changes((FormatChange){.to = "m.*.a", .value = "1"}, "{'m': [7]}", "{'m': [7]}");
    assert_changes((FormatChange){.from = "a.b", .to = "c"}, "[]", "[]");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_steps_turn_format_1_into_exactly_todays_fields),
        cmocka_unit_test(a_format_1_snapshot_plays_on),
        cmocka_unit_test(a_newer_format_is_refused_by_its_number),
        cmocka_unit_test(a_change_adds_moves_copies_or_drops),
        cmocka_unit_test(a_change_passes_over_what_is_damaged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
