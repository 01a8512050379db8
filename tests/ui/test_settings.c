// Settings as text, and changed through their screen.
#include "../support/cmocka_all.h"
#include "../support/session_rig.h"
#include "underheel/base/array.h"

static bool write_setting(Settings *settings, const char *name, const char *value) {
    Problem problem;
    return setting_write(setting_named(text_of(name)), settings, text_of(value), &problem);
}

static void assert_reads(const Settings *settings, const char *name, const char *expected) {
    char text[SETTING_TEXT_SIZE];
    setting_read(setting_named(text_of(name)), settings, text);
    assert_string_equal(text, expected);
}

TEST(every_setting_survives_being_written_out_and_read_back) {
    Random random = {1};
    Settings changed = settings_default();
    assert_true(write_setting(&changed, "name", "Zoë"));
    for (int round = 0; round < 300; round++) {
        setting_turn(&setting_table[random_below(&random, setting_count)], &changed, 1);
        const Key keys[KEYS_PER_ACTION] = {(Key)random_between(&random, ' ', '~')};
        settings_set_keys(&changed, (Action)random_below(&random, ACTION_COUNT), keys);
        Settings loaded = settings_default();
        char texts[2][SETTING_TEXT_SIZE];
        for (int i = 0; i < setting_count; i++) {
            setting_read(&setting_table[i], &changed, texts[0]);
            assert_true(write_setting(&loaded, setting_table[i].name, texts[0]));
        }
        for (int i = 0; i < setting_count; i++) {
            setting_read(&setting_table[i], &changed, texts[0]);
            setting_read(&setting_table[i], &loaded, texts[1]);
            assert_string_equal(texts[0], texts[1]);
        }
    }
}

TEST(values_are_taken_as_people_write_them) {
    static const char *const cases[][3] = {
        {"Speed", " 75 % ", "75%"},          {"ASCII", "Yes", "on"},
        {"less-flashing", "1", "on"},        {"theme", "Color Blind", "colour-blind"},
        {"key_jump", "SPACE  Z", "space z"}, {"name", "a\033b", "a?b"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Settings settings = settings_default();
        assert_true(write_setting(&settings, cases[i][0], cases[i][1]));
        assert_reads(&settings, cases[i][0], cases[i][2]);
    }
}

TEST(a_bad_value_changes_nothing) {
    static const char *const cases[][2] = {
        {"speed", "49"},
        {"speed", "101"},
        {"speed", ""},
        {"pace", "fast"},
        {"key_left", "x spcae"},
        {"key_pause", ""},
        {"key_left", "1 2 3 4 5 6 7"},
        {"name", "a name that goes on for far too long"},
    };
    const Settings defaults = settings_default();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Settings settings = defaults;
        char before[SETTING_TEXT_SIZE];
        setting_read(setting_named(text_of(cases[i][0])), &settings, before);
        assert_false(write_setting(&settings, cases[i][0], cases[i][1]));
        assert_reads(&settings, cases[i][0], before);
    }
    assert_null(setting_named(text_of("volume")));
}

TEST(no_preset_gives_a_key_two_actions) {
    for (KeyLayout layout = 0; layout < LAYOUT_COUNT; layout++) {
        const Bindings bindings = bindings_preset(layout);
        for (Action action = 0; action < ACTION_COUNT; action++) {
            assert_true(bindings_count(&bindings, action) > 0);
            for (int i = 0; i < bindings_count(&bindings, action); i++) {
                assert_int_equal(bindings_action(&bindings, bindings.keys[action][i]), action);
            }
        }
    }
    Settings settings = settings_default();
    assert_true(write_setting(&settings, "layout", "azerty"));
    assert_reads(&settings, "key_left", "left h q 4");
}

TEST(a_rebound_key_works_and_shows_in_help) {
    SessionRig *rig = rig_open("########\n#@.....#\n########\n");
    rig_type(rig, "p\r");
    rig_choose(rig, "Settings");
    rig_choose(rig, "Right");
    rig_type(rig, "f");
    assert_true(rig_shows(rig, "only key for Item"));
    rig_type(rig, "\ré");
    assert_int_equal(rig->settings_changes, 1);
    assert_reads(&rig->saved_settings, "key_right", "é right l d 6");
    assert_reads(&rig->saved_settings, "layout", "qwerty");

    rig_type(rig, "\033\033\033?");
    assert_true(rig_shows(rig, "é right l d 6"));
    rig_type(rig, "\033é");
    assert_int_equal(hero_tile(rig_world(rig)->heroes).x, 2);
    rig_close(rig);
}

TEST(a_name_is_typed_and_corrected) {
    SessionRig *rig = rig_open(NULL);
    rig_choose(rig, "Settings");
    rig_type(rig, "\rq pé\177e\r");
    assert_string_equal(rig->saved_settings.name, "q pe");
    rig_type(rig, "\r and a great many more letters\r");
    assert_true(rig_shows(rig, "at most 32"));
    rig_type(rig, "\033");
    assert_int_equal(rig->settings_changes, 1);
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_setting_survives_being_written_out_and_read_back),
        cmocka_unit_test(values_are_taken_as_people_write_them),
        cmocka_unit_test(a_bad_value_changes_nothing),
        cmocka_unit_test(no_preset_gives_a_key_two_actions),
        cmocka_unit_test(a_rebound_key_works_and_shows_in_help),
        cmocka_unit_test(a_name_is_typed_and_corrected),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
