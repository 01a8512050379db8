// A level's medals, and the fingerprint that its times are kept under.
#include <string.h>

#include "../support/cmocka_all.h"
#include "../support/worlds.h"
#include "underheel/base/phrase.h"
#include "underheel/level/level_text.h"

#define MAP "[map]\n#@ r >#\n"

TEST(a_medal_is_earned_up_to_its_very_time) {
    Level *level = level_from_text("Medals: 60, 30.04 21.5\n" MAP);
    static const struct {
        int ticks;
        Medal medal;
    } wins[] = {{537, MEDAL_GOLD},   {538, MEDAL_SILVER},  {751, MEDAL_SILVER},
                {752, MEDAL_BRONZE}, {1500, MEDAL_BRONZE}, {1501, MEDAL_NONE}};
    for (int i = 0; i < COUNT_OF(wins); i++) {
        assert_int_equal(medal_earned(&level->medals, wins[i].ticks), wins[i].medal);
    }
    assert_int_equal(medal_earned(&(Medals){0}, 0), MEDAL_NONE);

    Buffer text = {0};
    level_write(level, &text);
    assert_non_null(strstr(text.bytes, "medals: 60.00 30.04 21.50\n"));
    buffer_free(&text);
    free(level);
}

TEST(bad_medals_are_refused_with_the_form_that_they_take) {
    static const char *const values[] = {
        "",         "60 30",     "60 30 20 10", "20 30 60",    "60 30 30",
        "60 30 0",  "60 30 -1",  "60 30 1.234", "86401 30 20", "99999999999999999999 2 1",
        "60 30 .5", "1:00 30 20"};
    Level *level = level_create();
    for (int i = 0; i < COUNT_OF(values); i++) {
        Problem problem;
        const Phrase text = phrase_of("medals: %s\n" MAP, values[i]);
        assert_false(level_parse(level, text_of(text.text), &problem));
        assert_non_null(strstr(problem.message, "such as 60 30 21.5"));
    }
    free(level);
}

static uint64_t fingerprint_of(const char *text) {
    Level *level = level_from_text(text);
    const uint64_t fingerprint = level_fingerprint(level);
    free(level);
    return fingerprint;
}

TEST(only_an_edit_to_what_is_played_changes_the_fingerprint) {
    const uint64_t plain = fingerprint_of(MAP);
    assert_int_equal(fingerprint_of("name: view: A\nhint: B\nmedals: 3 2 1\n[MAP]\r\n#@.r.>#\r\n"),
                     plain);
    assert_int_not_equal(fingerprint_of("[map]\n#@r  >#\n"), plain);
    assert_int_not_equal(fingerprint_of("torch: 9\n" MAP), plain);
    assert_int_not_equal(fingerprint_of(MAP "[things]\ntwist swift 3,0\n"), plain);
}

// If level_write words a level in a new way, every player's medals and ghosts are lost.
TEST(a_fingerprint_is_the_same_in_every_release) {
    assert_int_equal(fingerprint_of("torch: 9\nlight: lit\n[map]\n#@ R+. . >#\n[things]\n"
                                    "twist swift 3,0\nlever 2,0 opens 7,0\nprize bomb 5,0\n"),
                     UINT64_C(0xe77767c9a0f402c5));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_medal_is_earned_up_to_its_very_time),
        cmocka_unit_test(bad_medals_are_refused_with_the_form_that_they_take),
        cmocka_unit_test(only_an_edit_to_what_is_played_changes_the_fingerprint),
        cmocka_unit_test(a_fingerprint_is_the_same_in_every_release),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
