// The menus and the endings.
#include <string.h>

#include "../support/cmocka_all.h"
#include "../support/sitting.h"
#include "../support/worlds.h"
#include "underheel/game/run.h"
#include "underheel/game/setup.h"
#include "underheel/ui/course.h"
#include "underheel/ui/history.h"

static const char deadly[] = "#######\n#@...r#\n#######\n";
static const char easy[] = "name: Easy\n[map]\n#####\n#@.>#\n#####\n";

// Every size is safe, ASCII is ASCII, and the screen says what it should.
static void assert_sound(Sitting *sitting, const char *expected) {
    static const Point sizes[] = {{1, 1},  {2, 3},   {300, 1}, {1, 100},  {5, 5},
                                  {13, 8}, {40, 12}, {79, 19}, {300, 100}};
    assert_true(sitting_shows(sitting, expected));
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        sitting_screen(sitting, sizes[i].x, sizes[i].y);
    }
    assert_non_null(strstr(sitting->text.bytes, expected));
    session_set_abilities(sitting->session, (Abilities){0});
    for (const char *byte = sitting_screen(sitting, 80, 24); *byte != '\0'; byte++) {
        assert_true((unsigned char)*byte < 127);
    }
    session_set_abilities(sitting->session, (Abilities){.has_unicode = true, .has_colour = true});
}

static void assert_sound_and_still(Sitting *sitting, const char *expected) {
    assert_sound(sitting, expected);
    assert_int_equal(session_beat_ms(sitting->session), 0);
}

static void die(Sitting *sitting, Key mashed) {
    sitting_world(sitting)->heroes[0].hearts = 1;
    for (int i = 0; i < 100 && sitting_world(sitting)->run.status == STATUS_PLAYING; i++) {
        sitting_tap(sitting, mashed, 150);
    }
    assert_int_equal(sitting_world(sitting)->run.status, STATUS_DEAD);
}

static void win(Sitting *sitting) {
    World *world = sitting_world(sitting);
    world->floor.key = KEY_HELD;
    grid_put_tile(&world->grid, hero_tile(world->heroes), TILE_EXIT);
    session_step(sitting->session, 0);
}

TEST(the_title_leads_to_every_list_and_back) {
    static const char *const screens[][2] = {
        {"Levels", "enter play"},      {"Bestiary", "hedgehog"}, {"Items", "boomerang"},
        {"Settings", "Less flashing"}, {"Help", "left h a 4"},
    };
    Sitting *sitting = sitting_open(NULL);
    for (int i = 0; i < COUNT_OF(screens); i++) {
        assert_sound_and_still(sitting, "New run");
        sitting_choose(sitting, screens[i][0]);
        assert_sound_and_still(sitting, screens[i][1]);
        sitting_type(sitting, "\033");
    }
    sitting_choose(sitting, "Settings");
    sitting_type(sitting, "\r");
    assert_sound_and_still(sitting, "enter accept");
    sitting_type(sitting, "\033k\r");
    assert_sound_and_still(sitting, "Press the new key");
    sitting_type(sitting, "\033\033");
    sitting_choose(sitting, "Quit");
    assert_true(session_has_quit(sitting->session));
    sitting_close(sitting);
}

TEST(enter_starts_a_run_with_the_chosen_hero) {
    Sitting *sitting = sitting_open(NULL);
    sitting_type(sitting, "h\r");
    assert_int_equal(sitting_world(sitting)->run.options.hero, HERO_ACROBAT);
    assert_sound_and_still(sitting, "arrows run");
    sitting_close(sitting);
}

TEST(a_restart_takes_a_fresh_seed_except_in_the_daily) {
    for (int daily = 0; daily < 2; daily++) {
        Sitting *sitting = sitting_open(NULL);
        sitting_choose(sitting, daily ? "Daily" : "New run");
        const uint64_t seed = sitting_world(sitting)->run.options.seed;
        sitting_type(sitting, ".p\r");
        sitting_choose(sitting, "Restart");
        assert_int_equal(sitting_world(sitting)->run.tick, 0);
        assert_int_equal(sitting_world(sitting)->run.options.seed == seed, daily);
        sitting_close(sitting);
    }
}

TEST(the_demo_plays_until_a_key_is_pressed) {
    Sitting *sitting = sitting_open(NULL);
    sitting_choose(sitting, "Demo");
    char *before = strdup(sitting_screen(sitting, SCREEN_COLUMNS, SCREEN_ROWS));
    sitting_wait(sitting, 1000);
    assert_false(sitting_shows(sitting, before));
    assert_sound(sitting, "Demo");
    sitting_type(sitting, "x");
    assert_sound_and_still(sitting, "New run");
    free(before);
    sitting_close(sitting);
}

TEST(a_won_challenge_leads_to_the_next) {
    Sitting *sitting = sitting_open(NULL);
    sitting_choose(sitting, "Levels");
    sitting_type(sitting, "\r");
    for (int level = 0; level < 2; level++) {
        win(sitting);
        assert_sound_and_still(sitting, "enter next level");
        sitting_wait(sitting, 1000);
        sitting_type(sitting, level == 0 ? "\r" : "\033");
    }
    assert_true(sitting_shows(sitting, ">  2"));
    sitting_close(sitting);
}

TEST(the_pause_looks_around_and_has_a_menu) {
    Sitting *sitting = sitting_open(deadly);
    sitting_type(sitting, ".");
    session_pause(sitting->session, "The link went quiet.");
    assert_sound_and_still(sitting, "The link went quiet.");
    sitting_type(sitting, "\t");
    assert_sound_and_still(sitting, "back or flanks");
    sitting_type(sitting, "\r");
    assert_sound_and_still(sitting, "Restart");
    sitting_choose(sitting, "Message log");
    assert_sound_and_still(sitting, "up/down scroll");
    sitting_type(sitting, "\033");
    assert_int_equal(sitting_world(sitting)->run.tick, 5);
    sitting_choose(sitting, "Resume");
    assert_int_equal(sitting_world(sitting)->run.tick, 10);
    sitting_type(sitting, "q ");
    assert_false(session_has_quit(sitting->session));
    sitting_type(sitting, "q");
    assert_true(session_has_quit(sitting->session));
    sitting_close(sitting);
}

TEST(a_death_is_replayed_a_few_times_and_then_rests) {
    Sitting *sitting = sitting_open(deadly);
    die(sitting, '.');
    const uint64_t hash = world_hash(sitting_world(sitting));
    assert_sound(sitting, "Killed by the rat");
    sitting_wait(sitting, 1500);
    assert_sound(sitting, "Replay");
    sitting_wait(sitting, 20000);
    assert_sound_and_still(sitting, "Rats never look back");
    assert_true(sitting_shows(sitting, "Seed 1"));
    assert_int_equal(world_hash(sitting_world(sitting)), hash);
    sitting_close(sitting);
}

TEST(a_key_mashed_at_death_does_not_retry) {
    Sitting *sitting = sitting_open(deadly);
    die(sitting, KEY_CODE_ENTER);
    for (int i = 0; i < 10; i++) {
        sitting_tap(sitting, KEY_CODE_ENTER, 150);
        assert_int_equal(sitting_world(sitting)->run.status, STATUS_DEAD);
    }
    sitting_wait(sitting, 300);
    sitting_tap(sitting, KEY_CODE_ENTER, 0);
    assert_int_equal(sitting_world(sitting)->run.status, STATUS_PLAYING);
    die(sitting, 'e');
    sitting_tap(sitting, 'r', 0);
    assert_int_equal(sitting_world(sitting)->run.status, STATUS_PLAYING);
    sitting_close(sitting);
}

TEST(history_plays_back_to_the_present) {
    World *world = world_in_dungeon(3, 1);
    World *past = world_create();
    History history = {0};
    Random random = {3};
    Command command = 0;
    Events events;
    world->heroes[0].invulnerable_ticks = 10000;
    for (int tick = 1; tick <= 1200; tick++) {
        command = restless_command(&random, command);
        history_note(&history, world, command);
        run_step(world, commands_for(0, command), &events);
        if (tick % 25 <= 1) {
            assert_int_equal(history_ticks(&history), int_min(tick, HISTORY_TICKS));
            history_rewind(&history, history_ticks(&history), past);
            for (int ago = history_ticks(&history); ago > 0; ago--) {
                run_step(past, commands_for(0, history_command(&history, ago)), &events);
            }
            assert_int_equal(world_hash(past), world_hash(world));
        }
    }
    history_clear(&history);
    free(past);
    free(world);
}

TEST(a_level_file_reloads_and_an_error_in_it_ends_nothing) {
    Sitting *sitting = sitting_open(deadly);
    sitting->level_file = "#####\n#@\t>#\n#####\n";
    sitting_type(sitting, ".r");
    assert_sound_and_still(sitting, "mine.txt:2:3");
    assert_int_equal(sitting_world(sitting)->run.tick, 5);
    sitting->level_file = easy;
    sitting_type(sitting, "\033\033r");
    assert_false(sitting_shows(sitting, "mine.txt"));
    sitting_tap(sitting, 'l', 1000);
    assert_sound_and_still(sitting, "Level complete");
    sitting_close(sitting);
}

TEST(the_tutorial_retries_a_lesson_and_leads_on_to_a_run) {
    Sitting *sitting = sitting_open(NULL);
    sitting_choose(sitting, "Tutorial");
    World *world = sitting_world(sitting);
    for (int lesson = 0; lesson < course_tutorial().levels.count; lesson++) {
        const LevelInfo info = world->floor.info;
        world->heroes[0].hearts = 0;
        session_step(sitting->session, 0);
        assert_string_equal(world->floor.info.name, info.name);
        assert_int_equal(world->heroes[0].hearts, START_HEARTS);
        win(sitting);
    }
    assert_sound_and_still(sitting, "Tutorial complete");
    sitting_wait(sitting, 1000);
    sitting_type(sitting, "\r");
    assert_false(world->run.single_level);
    sitting_close(sitting);
}

TEST(the_last_floor_has_an_ending) {
    Sitting *sitting = sitting_open(easy);
    setup_enter_floor(sitting_world(sitting), (FloorId){.depth = FLOOR_COUNT, .stage = 1});
    session_world_changed(sitting->session);
    win(sitting);
    assert_sound_and_still(sitting, "You do not look back.");
    sitting_close(sitting);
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
        Sitting *sitting = sitting_open(seed % 2 == 0 ? deadly : NULL);
        Random random = {seed};
        for (int i = 0; i < 400; i++) {
            sitting_tap(sitting, keys[random_below(&random, COUNT_OF(keys))],
                        random_below(&random, 300));
            const int rows = random_between(&random, 1, 30);
            const char *screen = sitting_screen(sitting, random_between(&random, 1, 100), rows);
            assert_null(strchr(screen, '\033'));
        }
        sitting_close(sitting);
    }
}

static void assert_shows_at(Sitting *sitting, int columns, const char *text) {
    const char *screen = sitting_screen(sitting, columns, SCREEN_ROWS);
    if (strstr(screen, text) == NULL) {
        fail_msg("no '%s' in:\n%s", text, screen);
    }
}

TEST(a_narrow_screen_drops_whole_hints_and_words) {
    Sitting *sitting = sitting_open(deadly);
    assert_shows_at(sitting, 60, " arrows run   . stop   space jump   p pause   ? help\n");
    assert_shows_at(sitting, 30, " p pause   ? help\n");
    sitting_world(sitting)->run.score = 123456;
    for (int columns = 20; columns < SCREEN_COLUMNS; columns++) {
        const char *screen = sitting_screen(sitting, columns, SCREEN_ROWS);
        assert_ptr_equal(strstr(screen, "Score 1"), strstr(screen, "Score 123456"));
    }
    sitting_type(sitting, "p");
    assert_shows_at(sitting, 60, " Paused   p resume   enter menu   arrows look   q quit\n");
    sitting_type(sitting, "\r");
    sitting_choose(sitting, "Bestiary");
    assert_shows_at(sitting, 40, "normal...");
    sitting_type(sitting, "\033");
    sitting_choose(sitting, "Help");
    assert_shows_at(sitting, 60, "dive.");
    sitting_tap(sitting, KEY_CODE_END, 0);
    assert_shows_at(sitting, 40, "press on to step");
    sitting_close(sitting);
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
        cmocka_unit_test(history_plays_back_to_the_present),
        cmocka_unit_test(a_level_file_reloads_and_an_error_in_it_ends_nothing),
        cmocka_unit_test(the_tutorial_retries_a_lesson_and_leads_on_to_a_run),
        cmocka_unit_test(the_last_floor_has_an_ending),
        cmocka_unit_test(random_keys_break_no_screen),
        cmocka_unit_test(a_narrow_screen_drops_whole_hints_and_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
