// The menus and the endings.
#include <string.h>

#include "../support/cmocka_all.h"
#include "../support/session_rig.h"
#include "../support/worlds.h"
#include "ui/level_series.h"
#include "underheel/game/run.h"
#include "underheel/game/setup.h"

static const char deadly[] = "#######\n#@...r#\n#######\n";
static const char easy[] = "name: Easy\n[map]\n#####\n#@.>#\n#####\n";

// Every size is safe, ASCII is ASCII, and the screen says what it should.
static void assert_sound(SessionRig *rig, const char *expected) {
    static const Point sizes[] = {{1, 1},  {2, 3},   {300, 1}, {1, 100},  {5, 5},
                                  {13, 8}, {40, 12}, {79, 19}, {300, 100}};
    assert_true(rig_shows(rig, expected));
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        rig_screen(rig, sizes[i].x, sizes[i].y);
    }
    assert_non_null(strstr(rig->text.bytes, expected));
    session_set_capabilities(rig->session, (Capabilities){0});
    for (const char *byte = rig_screen(rig, 80, 24); *byte != '\0'; byte++) {
        assert_true((unsigned char)*byte < 127);
    }
    session_set_capabilities(rig->session, (Capabilities){.has_unicode = true, .has_colour = true});
}

static void assert_sound_and_still(SessionRig *rig, const char *expected) {
    assert_sound(rig, expected);
    assert_int_equal(session_update_ms(rig->session), 0);
}

static void die(SessionRig *rig, Key mashed) {
    rig_world(rig)->heroes[0].hearts = 1;
    for (int i = 0; i < 100 && rig_world(rig)->run.status == STATUS_PLAYING; i++) {
        rig_tap(rig, mashed, 150);
    }
    assert_int_equal(rig_world(rig)->run.status, STATUS_DEAD);
}

static void win(SessionRig *rig) {
    World *world = rig_world(rig);
    world->floor.key = KEY_HELD;
    grid_put_tile(&world->grid, hero_tile(world->heroes), TILE_EXIT);
    session_step(rig->session, 0);
}

TEST(the_title_leads_to_every_list_and_back) {
    static const char *const screens[][2] = {
        {"Levels", "enter play"}, {"Heroes & modes", "gorgon"}, {"Settings", "Less flashing"}};
    static const char *const guides[][2] = {
        {"Keys and rules", "left h a 4"}, {"Bestiary", "hedgehog"}, {"Items", "boomerang"}};
    SessionRig *rig = rig_open(NULL);
    for (int i = 0; i < COUNT_OF(screens); i++) {
        assert_sound_and_still(rig, "New run");
        rig_choose(rig, screens[i][0]);
        assert_sound_and_still(rig, screens[i][1]);
        rig_type(rig, "\033");
    }
    rig_choose(rig, "Help");
    for (int i = 0; i < COUNT_OF(guides); i++) {
        assert_sound_and_still(rig, "Keys and rules");
        rig_choose(rig, guides[i][0]);
        assert_sound_and_still(rig, guides[i][1]);
        rig_type(rig, "\033");
    }
    rig_type(rig, "\033");
    rig_choose(rig, "Settings");
    rig_type(rig, "\r");
    assert_sound_and_still(rig, "enter accept");
    rig_type(rig, "\033k\r");
    assert_sound_and_still(rig, "Press the new key");
    rig_type(rig, "\033\033");
    rig_choose(rig, "Quit");
    assert_true(session_has_quit(rig->session));
    rig_close(rig);
}

TEST(enter_starts_a_run_with_the_chosen_hero) {
    SessionRig *rig = rig_open(NULL);
    rig_type(rig, "h\r");
    assert_int_equal(rig_world(rig)->run.options.hero, HERO_WISP);
    assert_sound_and_still(rig, "arrows run");
    rig_close(rig);
}

TEST(a_restart_takes_a_fresh_seed_except_in_the_daily) {
    for (int daily = 0; daily < 2; daily++) {
        SessionRig *rig = rig_open(NULL);
        rig_choose(rig, daily ? "Daily" : "New run");
        const uint64_t seed = rig_world(rig)->run.options.seed;
        rig_type(rig, ".p\r");
        rig_choose(rig, "Restart");
        assert_int_equal(rig_world(rig)->run.tick, 0);
        assert_int_equal(rig_world(rig)->run.options.seed == seed, daily);
        rig_close(rig);
    }
}

TEST(the_demo_plays_until_a_key_is_pressed) {
    SessionRig *rig = rig_open(NULL);
    rig_choose(rig, "Help");
    rig_choose(rig, "Demo");
    char *before = strdup(rig_screen(rig, SCREEN_COLUMNS, SCREEN_ROWS));
    rig_wait(rig, 1000);
    assert_false(rig_shows(rig, before));
    assert_sound(rig, "Demo");
    rig_type(rig, "x");
    assert_sound_and_still(rig, "Keys and rules");
    free(before);
    rig_close(rig);
}

TEST(a_won_challenge_leads_to_the_next) {
    SessionRig *rig = rig_open(NULL);
    rig_choose(rig, "Levels");
    rig_type(rig, "\r");
    for (int level = 0; level < 2; level++) {
        win(rig);
        assert_sound_and_still(rig, "enter next level");
        rig_wait(rig, 1000);
        rig_type(rig, level == 0 ? "\r" : "\033");
    }
    assert_true(rig_shows(rig, ">     2"));
    rig_close(rig);
}

TEST(the_pause_looks_around_and_has_a_menu) {
    SessionRig *rig = rig_open(deadly);
    rig_type(rig, ".");
    session_pause(rig->session, "The link went quiet.");
    assert_sound_and_still(rig, "The link went quiet.");
    rig_type(rig, "\t");
    assert_sound_and_still(rig, "back or flanks");
    rig_type(rig, "\r");
    assert_sound_and_still(rig, "Restart");
    rig_choose(rig, "Message log");
    assert_sound_and_still(rig, "up/down scroll");
    rig_type(rig, "\033");
    assert_int_equal(rig_world(rig)->run.tick, 5);
    rig_choose(rig, "Resume");
    assert_int_equal(rig_world(rig)->run.tick, 10);
    rig_type(rig, "q ");
    assert_false(session_has_quit(rig->session));
    rig_type(rig, "q");
    assert_true(session_has_quit(rig->session));
    rig_close(rig);
}

TEST(a_death_is_replayed_a_few_times_and_then_rests) {
    SessionRig *rig = rig_open(deadly);
    die(rig, '.');
    const uint64_t hash = world_hash(rig_world(rig));
    assert_sound(rig, "Killed by the rat");
    rig_wait(rig, 1500);
    assert_sound(rig, "Replay");
    rig_wait(rig, 20000);
    assert_sound_and_still(rig, "Rats never look back");
    assert_true(rig_shows(rig, "Seed 1"));
    assert_int_equal(world_hash(rig_world(rig)), hash);
    rig_close(rig);
}

TEST(a_key_mashed_at_death_does_not_retry) {
    SessionRig *rig = rig_open(deadly);
    die(rig, KEY_CODE_ENTER);
    for (int i = 0; i < 10; i++) {
        rig_tap(rig, KEY_CODE_ENTER, 150);
        assert_int_equal(rig_world(rig)->run.status, STATUS_DEAD);
    }
    rig_wait(rig, 300);
    rig_tap(rig, KEY_CODE_ENTER, 0);
    assert_int_equal(rig_world(rig)->run.status, STATUS_PLAYING);
    die(rig, 'e');
    rig_tap(rig, 'r', 0);
    assert_int_equal(rig_world(rig)->run.status, STATUS_PLAYING);
    rig_close(rig);
}

TEST(a_level_file_reloads_and_an_error_in_it_ends_nothing) {
    SessionRig *rig = rig_open(deadly);
    rig->level_file = "#####\n#@\t>#\n#####\n";
    rig_type(rig, ".r");
    assert_sound_and_still(rig, "mine.txt:2:3");
    assert_int_equal(rig_world(rig)->run.tick, 5);
    rig->level_file = easy;
    rig_type(rig, "\033\033r");
    assert_false(rig_shows(rig, "mine.txt"));
    rig_tap(rig, 'l', 1000);
    assert_sound_and_still(rig, "Level complete");
    rig_close(rig);
}

TEST(the_tutorial_retries_a_lesson_and_leads_on_to_a_run) {
    SessionRig *rig = rig_open(NULL);
    rig_choose(rig, "Tutorial");
    World *world = rig_world(rig);
    for (int lesson = 0; lesson < level_series_tutorial().levels.count; lesson++) {
        const LevelInfo info = world->floor.info;
        world->heroes[0].hearts = 0;
        session_step(rig->session, 0);
        assert_string_equal(world->floor.info.name, info.name);
        assert_int_equal(world->heroes[0].hearts, START_HEARTS);
        win(rig);
    }
    assert_sound_and_still(rig, "Tutorial complete");
    rig_wait(rig, 1000);
    rig_type(rig, "\r");
    assert_false(world->run.single_level);
    rig_close(rig);
}

TEST(the_last_floor_has_an_ending) {
    SessionRig *rig = rig_open(easy);
    setup_enter_floor(rig_world(rig), (FloorId){.depth = FLOOR_COUNT, .stage = 1});
    session_world_changed(rig->session);
    win(rig);
    assert_sound_and_still(rig, "You do not look back.");
    rig_close(rig);
}

TEST(random_keys_break_no_screen) {
    static const Key keys[] = {'h',
                               'j',
                               'j',
                               'j',
                               'k',
                               'l',
                               'L',
                               ' ',
                               '.',
                               'f',
                               'p',
                               '?',
                               '\t',
                               U'é',
                               '\r',
                               '\r',
                               '\r',
                               KEY_CODE_ESCAPE,
                               KEY_CODE_BACKSPACE,
                               KEY_CODE_END,
                               KEY_CODE_PAGE_UP};
    for (uint64_t seed = 1; seed <= 6; seed++) {
        SessionRig *rig = rig_open(seed % 2 == 0 ? deadly : NULL);
        Random random = {seed};
        for (int i = 0; i < 400; i++) {
            rig_tap(rig, keys[random_below(&random, COUNT_OF(keys))], random_below(&random, 300));
            const int rows = random_between(&random, 1, 30);
            const char *screen = rig_screen(rig, random_between(&random, 1, 100), rows);
            assert_null(strchr(screen, '\033'));
        }
        rig_close(rig);
    }
}

static void assert_shows_at(SessionRig *rig, int columns, const char *text) {
    const char *screen = rig_screen(rig, columns, SCREEN_ROWS);
    if (strstr(screen, text) == NULL) {
        fail_msg("no '%s' in:\n%s", text, screen);
    }
}

TEST(a_narrow_screen_drops_whole_hints_and_words) {
    SessionRig *rig = rig_open(deadly);
    assert_shows_at(rig, 60, " arrows run   . stop   space jump   p pause   ? help\n");
    assert_shows_at(rig, 30, " p pause   ? help\n");
    rig_world(rig)->run.score = 123456;
    for (int columns = 20; columns < SCREEN_COLUMNS; columns++) {
        const char *screen = rig_screen(rig, columns, SCREEN_ROWS);
        assert_ptr_equal(strstr(screen, "Score 1"), strstr(screen, "Score 123456"));
    }
    rig_type(rig, "p");
    assert_shows_at(rig, 60, " Paused   p resume   enter menu   arrows look   q quit\n");
    rig_type(rig, "\r");
    rig_choose(rig, "Bestiary");
    assert_shows_at(rig, 40, "weak:...");
    rig_type(rig, "\033");
    rig_choose(rig, "Help");
    assert_shows_at(rig, 60, "dive.");
    rig_tap(rig, KEY_CODE_END, 0);
    assert_shows_at(rig, 40, "press on to step");
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_title_leads_to_every_list_and_back),
        cmocka_unit_test(enter_starts_a_run_with_the_chosen_hero),
        cmocka_unit_test(a_restart_takes_a_fresh_seed_except_in_the_daily),
        cmocka_unit_test(the_demo_plays_until_a_key_is_pressed),
        cmocka_unit_test(a_won_challenge_leads_to_the_next),
        cmocka_unit_test(the_pause_looks_around_and_has_a_menu),
        cmocka_unit_test(a_death_is_replayed_a_few_times_and_then_rests),
        cmocka_unit_test(a_key_mashed_at_death_does_not_retry),
        cmocka_unit_test(a_level_file_reloads_and_an_error_in_it_ends_nothing),
        cmocka_unit_test(the_tutorial_retries_a_lesson_and_leads_on_to_a_run),
        cmocka_unit_test(the_last_floor_has_an_ending),
        cmocka_unit_test(random_keys_break_no_screen),
        cmocka_unit_test(a_narrow_screen_drops_whole_hints_and_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
