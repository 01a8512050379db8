#include <string.h>

#include "../support/cmocka_all.h"
#include "../support/worlds.h"
#include "store/record_scan.h"
#include "underheel/game/setup.h"
#include "underheel/store/save.h"
#include "underheel/store/world_json.h"

static Buffer saved(const World *world) {
    RunRecord record = {.player = "Zoë", .segment = 1};
    Buffer text = {0};
    run_record_note_world(&record, world);
    save_encode(&record, world, NULL, &text);
    return text;
}

static SaveState load(Text text, World *world) {
    RunRecord record;
    Problem problem;
    return save_decode(text, &record, world, &problem);
}

static World *reloaded(World *world) {
    Buffer text = saved(world);
    World *loaded = world_create();
    assert_int_equal(load(buffer_text(&text), loaded), SAVE_GOOD);
    buffer_free(&text);
    free(world);
    return loaded;
}

TEST(saving_at_random_ticks_equals_an_unbroken_run) {
    for (int depth = 1; depth <= FLOOR_COUNT; depth++) {
        Random random = {(uint64_t)depth};
        World *unbroken = world_in_dungeon(UINT64_MAX - (uint64_t)depth, depth);
        World *broken = world_create();
        setup_give(unbroken, unbroken->heroes, (GearKind)(GEAR_BRICK + depth % 6));
        world_copy(broken, unbroken);
        Command command = 0;
        for (int tick = 0; tick < 600; tick++) {
            command = restless_command(&random, command);
            world_hold(unbroken, command, 1);
            world_hold(broken, command, 1);
            broken = random_below(&random, 100) == 0 ? reloaded(broken) : broken;
            assert_int_equal(world_hash(broken), world_hash(unbroken));
        }
        free(unbroken);
        free(broken);
    }
}

TEST(a_cut_zeroed_or_altered_save_is_damaged) {
    World *world = world_on_level("#@.r>#\n", 1);
    Buffer text = saved(world);
    const size_t body = (size_t)(strchr(text.bytes, '\n') - text.bytes) + 1;
    for (size_t at = body; at < text.length - 1; at += 7) {
        const char original = text.bytes[at];
        const char replacements[] = {'\0', (char)(original ^ 1)};
        assert_int_equal(load((Text){text.bytes, at}, world), SAVE_DAMAGED);
        for (size_t i = 0; i < sizeof replacements; i++) {
            text.bytes[at] = replacements[i];
            assert_int_equal(load(buffer_text(&text), i == 0 ? world : NULL), SAVE_DAMAGED);
        }
        text.bytes[at] = original;
    }
    buffer_free(&text);
    free(world);
}

TEST(a_save_may_be_laid_out_afresh_but_not_be_newer) {
    World *world = world_on_level("#@.r>#\n", 1);
    Buffer text = saved(world);
    json_t *json = json_loads(text.bytes, 0, NULL);
    for (int format = SAVE_FORMAT; format <= SAVE_FORMAT + 1; format++) {
        json_object_set_new(json, "format", json_integer(format));
        char *indented = json_dumps(json, JSON_INDENT(2));
        const SaveState expected = format == SAVE_FORMAT ? SAVE_GOOD : SAVE_TOO_NEW;
        assert_int_equal(load(text_of(indented), world), expected);
        assert_int_equal(load(text_of(indented), NULL), expected);
        free(indented);
    }
    json_decref(json);
    buffer_free(&text);
    free(world);
}

// False if the scan declines the text. Otherwise parsing must give the same record.
static bool scans_as_it_parses(Text text) {
    RunRecord scanned = {0};
    RunRecord parsed = {0};
    Text rest = text;
    if (!record_scan(run_record_fields, &scanned, &rest) || rest.length > 0) {
        return false;
    }
    Problem problem;
    json_t *json = json_loadb(text.start, text.length, 0, NULL);
    assert_non_null(json);
    assert_true(run_record_from_json(&parsed, json, &problem));
    json_decref(json);
    Buffer written[2] = {0};
    fields_add_json(&written[0], run_record_fields, &scanned);
    fields_add_json(&written[1], run_record_fields, &parsed);
    assert_string_equal(written[0].bytes, written[1].bytes);
    buffer_free(&written[0]);
    buffer_free(&written[1]);
    return true;
}

TEST(scanning_a_record_agrees_with_parsing_it) {
    RunRecord record = {.player = "Zoë",
                        .segment = 1,
                        .rules = RULES_NUMBER,
                        .depth = 12,
                        .seed = UINT64_MAX - 1,
                        .is_challenge = true};
    bit_set_add(record.deeds.gear, GEAR_BRICK);
    bit_set_add(record.deeds.gear, GEAR_BOMB);
    Buffer text = {0};
    fields_add_json(&text, run_record_fields, &record);
    assert_true(scans_as_it_parses(buffer_text(&text)));
    for (size_t at = 0; at < text.length; at++) {
        static const char replacements[] = "019afg\"\\,]}- \n\xFF";
        const char original = text.bytes[at];
        assert_false(scans_as_it_parses((Text){text.bytes, at}));
        for (size_t i = 0; i < sizeof replacements; i++) {
            text.bytes[at] = replacements[i];
            scans_as_it_parses(buffer_text(&text));
        }
        text.bytes[at] = original;
    }
    buffer_free(&text);
}

static void assert_refused(const char *record, const char *field, const char *value,
                           const char *why) {
    World *world = world_on_level("#####\n#@.R#\n#####\n", 1);
    Buffer text = {0};
    fields_add_json(&text, world_fields, world);
    json_t *json = json_loads(text.bytes, 0, NULL);
    buffer_free(&text);
    json_t *member = json_object_get(json, record);
    json_object_set_new(json_is_array(member) ? json_array_get(member, 0) : member, field,
                        json_loads(value, JSON_DECODE_ANY, NULL));
    Problem problem;
    assert_false(world_from_json(world, json, &problem));
    assert_non_null(strstr(problem.message, why));
    json_decref(json);
    free(world);
}

TEST(loading_checks_every_range) {
    assert_refused("heroes", "hearts", "99", "\"hearts\"");
    assert_refused("heroes", "hearts", "4", "more hearts than containers");
    assert_refused("heroes", "item", "\"wand\"", "\"item\"");
    assert_refused("heroes", "safe_tile", "{\"x\":5,\"y\":0}", "outside the level");
    assert_refused("floor", "key", "\"held\"", "key is lost");
    assert_refused("floor", "id",
                   "{\"depth\":3,\"stage\":1,\"path\":0,\"mode\":\"dungeon\",\"difficulty\":0}",
                   "no such floor");
    assert_refused("run", "tick", "-1", "\"tick\"");
    assert_refused("grid", "width", "4", "do not match");
    assert_refused("grid", "height", "100000", "out of range");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saving_at_random_ticks_equals_an_unbroken_run),
        cmocka_unit_test(a_cut_zeroed_or_altered_save_is_damaged),
        cmocka_unit_test(a_save_may_be_laid_out_afresh_but_not_be_newer),
        cmocka_unit_test(scanning_a_record_agrees_with_parsing_it),
        cmocka_unit_test(loading_checks_every_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
