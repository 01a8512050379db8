#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../support/cmocka_all.h"
#include "../support/scratch.h"
#include "underheel/base/array.h"
#include "underheel/base/random.h"
#include "underheel/io/file.h"
#include "underheel/player/config.h"
#include "underheel/store/store.h"

static void assert_same(const Settings *a, const Settings *b) {
    for (int i = 0; i < setting_count; i++) {
        char texts[2][SETTING_TEXT_SIZE];
        setting_read(&setting_table[i], a, texts[0]);
        setting_read(&setting_table[i], b, texts[1]);
        assert_string_equal(texts[0], texts[1]);
    }
}

TEST(a_file_reads_the_same_however_it_was_saved) {
    const char *const files[] = {
        "name = Zoë\nlayout = azerty\nkey_jump = x\nspeed = 70\n",
        "\xEF\xBB\xBFname = Zoë\r\nlayout = azerty\r\nkey_jump = x\r\nspeed = 70",
        "\n# Mine\n[game]\n  NAME: Zoë  \n  Key-Jump=x\nLayout = AZERTY ; home\nspeed = 70%\n\n",
        "name = \"Zoë\"\nlayout = \"azerty\" # home\nkey_jump = \"x\"\nspeed = 70 # gently\n",
    };
    for (int i = 0; i < COUNT_OF(files); i++) {
        ConfigProblems problems = {0};
        const Settings settings = config_parse(text_of(files[i]), "config.ini", &problems);
        assert_int_equal(problems.count, 0);
        assert_string_equal(settings.name, "Zoë");
        assert_int_equal(settings.speed_percent, 70);
        assert_int_equal(bindings_action(&settings.bindings, 'x'), ACTION_JUMP);
        assert_int_equal(bindings_action(&settings.bindings, 'z'), ACTION_UP);
    }
}

TEST(each_bad_line_is_named_and_the_rest_applies) {
    ConfigProblems problems = {0};
    const char file[] =
        "speed = 7\ntheme = light\nnonsense\ncolour\033[2J = red\nname = Zo\xEB\npace = step\n";
    const Settings settings = config_parse(text_of(file), "config.ini", &problems);
    assert_int_equal(problems.count, 4);
    assert_non_null(strstr(problems.all.bytes, "config.ini:1: speed is a number"));
    assert_non_null(strstr(problems.all.bytes, "config.ini:3: expected"));
    assert_non_null(strstr(problems.all.bytes, "config.ini:4: unknown setting 'colour?[2J'"));
    assert_non_null(strstr(problems.all.bytes, "config.ini:5:"));
    assert_int_equal(settings.appearance.theme, THEME_LIGHT);
    assert_int_equal(settings.pace, PLAY_PACE_STEP);
    buffer_free(&problems.all);
}

TEST(bare_returns_are_named_even_after_a_comment) {
    ConfigProblems problems = {0};
    config_parse(text_of("# Mine\rtheme = light\r"), "config.ini", &problems);
    assert_int_equal(problems.count, 1);
    assert_non_null(strstr(problems.first.message, "CR"));
    buffer_free(&problems.all);
}

static void an_update_keeps_comments_and_leaves_out_what_was_not_changed(void **state) {
    const Path path = path_of("%s/config.ini", (const char *)*state);
    Problem problem;
    Buffer text = {0};
    assert_true(file_replace(path.text, text_of("# Mine\nTheme = dark\nnonsense\n"), &problem));
    Settings before = settings_default();
    before.appearance.ascii = true; // As by --ascii.
    Settings after = before;
    after.appearance.theme = THEME_LIGHT;
    assert_true(config_update(path.text, &before, &after, &problem));
    assert_true(file_read(path.text, CONFIG_MOST_BYTES, &text, &problem));
    assert_string_equal(text.bytes, "# Mine\nTheme = light\nnonsense\n");
    buffer_free(&text);
}

static void an_update_leaves_a_file_in_utf16_as_it_is(void **state) {
    static const char utf16[] = "\xFF\xFE#\0\r\0\n";
    const Path path = path_of("%s/config.ini", (const char *)*state);
    Problem problem;
    Buffer text = {0};
    assert_true(file_replace(path.text, (Text){utf16, sizeof utf16}, &problem));
    const Settings before = settings_default();
    Settings after = before;
    after.appearance.theme = THEME_LIGHT;
    assert_false(config_update(path.text, &before, &after, &problem));
    assert_non_null(strstr(problem.message, "save it as UTF-8"));
    assert_true(file_read(path.text, CONFIG_MOST_BYTES, &text, &problem));
    assert_int_equal(text.length, sizeof utf16);
    buffer_free(&text);
}

static void any_series_of_changes_reads_back(void **state) {
    const Path path = path_of("%s/new/config.ini", (const char *)*state);
    const char *const names[] = {"a ; b", "#1", "", "x = y", "\"a\" # b", "'c'", "# d"};
    const char keys[] = ";#=:[ax ";
    Random random = {3};
    Settings settings = settings_default();
    for (int round = 0; round < 150; round++) {
        const Settings before = settings;
        const Setting *setting = &setting_table[random_below(&random, setting_count)];
        Problem problem;
        if (setting->kind == SETTING_KEYS) {
            Bindings edited = settings.bindings;
            const Key key = (Key)keys[random_below(&random, COUNT_OF(keys) - 1)];
            const Action owner = bindings_action(&edited, key);
            if (owner == ACTION_NONE || bindings_count(&edited, owner) > 1) {
                bindings_add(&edited, setting->action, key);
                settings_set_keys(&settings, setting->action, edited.keys[setting->action]);
            }
        } else if (setting->kind == SETTING_TEXT) {
            setting_write(setting, &settings, text_of(names[round % COUNT_OF(names)]), &problem);
        } else {
            setting_turn(setting, &settings, 1);
        }
        assert_true(config_update(path.text, &before, &settings, &problem));
        ConfigProblems problems = {0};
        const Settings read = config_load(path.text, &problems);
        assert_int_equal(problems.count, 0);
        assert_same(&read, &settings);
    }
}

TEST(a_comment_is_no_part_of_a_value) {
    static const char *const cases[][3] = {
        {"name = Zoe # mine", "name", "Zoe"},
        {"name = Zoe\t;mine", "name", "Zoe"},
        {"name =\u00A0Zoe", "name", "Zoe"},
        {"name = # none yet", "name", ""},
        {"name = 'Zoe # 2' # it's 'mine'", "name", "Zoe # 2"},
        {"name = C# fan #1", "name", "C# fan #1"},
        {"key_jump = space z # as at home", "key_jump", "space z"},
        {"key_jump = ; z #", "key_jump", "semicolon z hash"},
        {"key_jump = ; # my own", "key_jump", "semicolon"},
        {"speed = 70# gently", "speed", "70%"},
        {"layout = custom", "layout", "qwerty"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ConfigProblems problems = {0};
        const Settings settings = config_parse(text_of(cases[i][0]), "config.ini", &problems);
        char value[SETTING_TEXT_SIZE];
        setting_read(setting_named(text_of(cases[i][1])), &settings, value);
        assert_int_equal(problems.count, 0);
        assert_string_equal(value, cases[i][2]);
    }
}

TEST(no_action_is_left_without_a_key) {
    static const char *const cases[][2] = {
        {"key_use = p\nkey_jump = esc\n", "config.ini:2: this takes Pause's last key"},
        {"key_jump = q\n", "config.ini:1: this takes Quit's last key, so that is now 'y'"},
        {"key_use = x\nkey_jump = x\n", "config.ini:2: this takes Item's last key"},
        {"key_pause =\n", "config.ini:1: every action needs a key"},
        {"key_use = r\nkey_retry = f\n", ""},
        {"key_jump = t\nlayout = colemak\n", ""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ConfigProblems problems = {0};
        const Settings settings = config_parse(text_of(cases[i][0]), "config.ini", &problems);
        assert_int_equal(problems.count, cases[i][1][0] != '\0');
        assert_non_null(strstr(buffer_text(&problems.all).start, cases[i][1]));
        for (Action action = 0; action < ACTION_COUNT; action++) {
            assert_true(bindings_count(&settings.bindings, action) > 0);
        }
        buffer_free(&problems.all);
    }
}

// As the menu does it.
static void turn(const char *path, const char *name, int places) {
    ConfigProblems problems = {0};
    Problem problem;
    const Settings before = config_load(path, &problems);
    Settings after = before;
    setting_turn(setting_named(text_of(name)), &after, places);
    assert_true(config_update(path, &before, &after, &problem));
    buffer_free(&problems.all);
}

static void assert_holds(const char *path, const char *expected) {
    Problem problem;
    Buffer text = {0};
    assert_true(file_read(path, CONFIG_MOST_BYTES, &text, &problem));
    assert_string_equal(text.bytes, expected);
    buffer_free(&text);
}

static void an_update_changes_only_the_value(void **state) {
#define FILE_WITH(layout, speed)                                                                   \
    "\xEF\xBB\xBFspeed = 50 # once\r\nlayout=" layout "\r\nkey_jump = x t ; mine\r\n"              \
    "  Speed: " speed "  # gently"
    const Path path = path_of("%s/config.ini", (const char *)*state);
    Problem problem;
    assert_true(file_replace(path.text, text_of(FILE_WITH("qwerty", "70")), &problem));
    turn(path.text, "layout", 1);
    assert_holds(path.text, FILE_WITH("colemak", "70"));
    turn(path.text, "layout", -1);
    turn(path.text, "speed", 1);
    turn(path.text, "pace", 1);
    assert_holds(path.text, FILE_WITH("qwerty", "80%") "\r\npace = step\r\n");
}

static void an_update_keeps_links_and_the_mode(void **state) {
    const mode_t mode = S_IRUSR | S_IWUSR | S_IRGRP | S_IROTH;
    const Path path = path_of("%s/config.ini", (const char *)*state);
    const Path target = path_of("%s/dotfile", (const char *)*state);
    const Path twin = path_of("%s/twin", (const char *)*state);
    struct stat status;
    assert_int_equal(symlink("dotfile", path.text), 0);
    turn(path.text, "pace", 1);
    assert_holds(target.text, "pace = step\n");

    assert_int_equal(chmod(target.text, mode), 0);
    turn(path.text, "pace", 1);
    assert_holds(target.text, "pace = live\n");
    assert_int_equal(stat(target.text, &status), 0);
    assert_int_equal(status.st_mode & ALLPERMS, mode);

    assert_int_equal(link(target.text, twin.text), 0);
    turn(path.text, "pace", 1);
    assert_holds(twin.text, "pace = step\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_reads_the_same_however_it_was_saved),
        cmocka_unit_test(each_bad_line_is_named_and_the_rest_applies),
        cmocka_unit_test(bare_returns_are_named_even_after_a_comment),
        scratch_test(an_update_keeps_comments_and_leaves_out_what_was_not_changed),
        scratch_test(an_update_leaves_a_file_in_utf16_as_it_is),
        scratch_test(any_series_of_changes_reads_back),
        cmocka_unit_test(a_comment_is_no_part_of_a_value),
        cmocka_unit_test(no_action_is_left_without_a_key),
        scratch_test(an_update_changes_only_the_value),
        scratch_test(an_update_keeps_links_and_the_mode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
