#include <string.h>

#include "../support/cmocka_all.h"
#include "../support/scratch.h"
#include "underheel/base/array.h"
#include "underheel/base/random.h"
#include "underheel/io/file.h"
#include "underheel/store/config.h"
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
        Complaints complaints = {0};
        const Settings settings = config_parse(text_of(files[i]), "config.ini", &complaints);
        assert_int_equal(complaints.count, 0);
        assert_string_equal(settings.name, "Zoë");
        assert_int_equal(settings.speed_percent, 70);
        assert_int_equal(bindings_action(&settings.bindings, 'x'), ACTION_JUMP);
        assert_int_equal(bindings_action(&settings.bindings, 'z'), ACTION_UP);
    }
}

TEST(each_bad_line_is_named_and_the_rest_applies) {
    Complaints complaints = {0};
    const char file[] =
        "speed = 7\ntheme = light\nnonsense\ncolour\033[2J = red\nname = Zo\xEB\npace = step\n";
    const Settings settings = config_parse(text_of(file), "config.ini", &complaints);
    assert_int_equal(complaints.count, 4);
    assert_non_null(strstr(complaints.all.bytes, "config.ini:1: speed is a number"));
    assert_non_null(strstr(complaints.all.bytes, "config.ini:3: expected"));
    assert_non_null(strstr(complaints.all.bytes, "config.ini:4: unknown setting 'colour?[2J'"));
    assert_non_null(strstr(complaints.all.bytes, "config.ini:5:"));
    assert_int_equal(settings.look.theme, THEME_LIGHT);
    assert_int_equal(settings.pace, PLAY_PACE_STEP);
    buffer_free(&complaints.all);
}

TEST(bare_returns_are_named_even_after_a_comment) {
    Complaints complaints = {0};
    config_parse(text_of("# Mine\rtheme = light\r"), "config.ini", &complaints);
    assert_int_equal(complaints.count, 1);
    assert_non_null(strstr(complaints.first.message, "CR"));
    buffer_free(&complaints.all);
}

static void an_update_keeps_comments_and_leaves_out_what_was_not_changed(void **state) {
    const Path path = path_of("%s/config.ini", (const char *)*state);
    Problem problem;
    Buffer text = {0};
    assert_true(file_replace(path.text, text_of("# Mine\nTheme = dark\nnonsense\n"), &problem));
    Settings before = settings_default();
    before.look.ascii = true; // As by --ascii.
    Settings after = before;
    after.look.theme = THEME_LIGHT;
    assert_true(config_update(path.text, &before, &after, &problem));
    assert_true(file_read(path.text, CONFIG_MOST_BYTES, &text, &problem));
    assert_string_equal(text.bytes, "# Mine\ntheme = light\nnonsense\n");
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
    after.look.theme = THEME_LIGHT;
    assert_false(config_update(path.text, &before, &after, &problem));
    assert_non_null(strstr(problem.message, "save it as UTF-8"));
    assert_true(file_read(path.text, CONFIG_MOST_BYTES, &text, &problem));
    assert_int_equal(text.length, sizeof utf16);
    buffer_free(&text);
}

static void any_series_of_changes_reads_back(void **state) {
    const Path path = path_of("%s/new/config.ini", (const char *)*state);
    const char *const names[] = {"a ; b", "#1", "", "x = y"};
    const char keys[] = ";#=:[ax ";
    Random random = {3};
    Settings settings = settings_default();
    for (int round = 0; round < 150; round++) {
        const Settings before = settings;
        const Setting *setting = &setting_table[random_below(&random, setting_count)];
        Problem problem;
        if (setting->kind == SETTING_KEYS) {
            bindings_add(&settings.bindings, setting->action,
                         (Key)keys[random_below(&random, COUNT_OF(keys) - 1)]);
        } else if (setting->kind == SETTING_TEXT) {
            setting_write(setting, &settings, text_of(names[round % COUNT_OF(names)]), &problem);
        } else {
            setting_turn(setting, &settings, 1);
        }
        assert_true(config_update(path.text, &before, &settings, &problem));
        Complaints complaints = {0};
        const Settings read = config_load(path.text, &complaints);
        assert_int_equal(complaints.count, 0);
        assert_same(&read, &settings);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_reads_the_same_however_it_was_saved),
        cmocka_unit_test(each_bad_line_is_named_and_the_rest_applies),
        cmocka_unit_test(bare_returns_are_named_even_after_a_comment),
        scratch_test(an_update_keeps_comments_and_leaves_out_what_was_not_changed),
        scratch_test(an_update_leaves_a_file_in_utf16_as_it_is),
        scratch_test(any_series_of_changes_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
