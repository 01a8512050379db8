// The controls against a clock: auto-repeat, releases, bursts, pace and speed.
#include "../support/cmocka_all.h"
#include "../support/sitting.h"
#include "underheel/base/array.h"

static const char open_air[] = "view: side\n[map]\n"
                               "#########\n#       #\n#       #\n#       #\n#       #\n#       #\n"
                               "#       #\n#       #\n#       #\n#   @   #\n#########\n";
static const char ledge[] = "view: side\n[map]\n"
                            "#          #\n#@         #\n###   ######\n";
static const char pit[] = "##########\n#@._.....#\n##########\n";
static const char corridor[] = "########################################\n"
                               "#@.....................................#\n"
                               "#####.##################################\n"
                               "#####.##################################\n"
                               "########################################\n";
static const int delays_ms[] = {400, 500, 600, 660};
static const int intervals_ms[] = {25, 33, 40, 60, 90};

static int air_jumps(Sitting *sitting) {
    return sitting_world(sitting)->heroes[0].runner.air_jumps_used;
}

static int hero_column(Sitting *sitting) {
    return hero_tile(sitting_world(sitting)->heroes).x;
}

TEST(a_held_jump_never_spends_the_second) {
    for (int d = 0; d < COUNT_OF(delays_ms); d++) {
        for (int i = 0; i < COUNT_OF(intervals_ms); i++) {
            Sitting *sitting = sitting_open(open_air);
            sitting_tap(sitting, ' ', delays_ms[d]);
            for (int repeat = 0; repeat < 20; repeat++) {
                sitting_tap(sitting, ' ', intervals_ms[i]);
                assert_int_equal(air_jumps(sitting), 0);
            }
            assert_true(hero_body(sitting_world(sitting)->heroes)->on_ground);
            sitting_close(sitting);
        }
    }
}

TEST(a_second_tap_jumps_again) {
    for (int gap_ms = 100; gap_ms <= 560; gap_ms += 20) {
        Sitting *sitting = sitting_open(open_air);
        sitting_tap(sitting, ' ', gap_ms);
        sitting_tap(sitting, ' ', gap_ms < 390 ? 40 : 160);
        assert_int_equal(air_jumps(sitting), 1);
        sitting_close(sitting);
    }
}

TEST(once_the_keyboard_is_known_a_slow_tap_does_not_wait) {
    Sitting *sitting = sitting_open(open_air);
    sitting_hold(sitting, 'h', 660, 40, 1000);
    sitting_tap(sitting, ' ', 480);
    sitting_tap(sitting, ' ', 40);
    assert_int_equal(air_jumps(sitting), 1);
    sitting_close(sitting);
}

TEST(a_flurry_of_taps_teaches_nothing) {
    Sitting *sitting = sitting_open(open_air);
    sitting_hold(sitting, 'h', 250, 80, 400);
    sitting_hold(sitting, ' ', 500, 33, 660);
    assert_int_equal(air_jumps(sitting), 0);
    sitting_close(sitting);
}

TEST(a_held_direction_stays_at_the_lip_and_a_fresh_press_steps_off) {
    const char *const levels[] = {ledge, pit};
    for (int n = 0; n < COUNT_OF(levels) * COUNT_OF(delays_ms); n++) {
        for (int i = 0; i < COUNT_OF(intervals_ms); i++) {
            Sitting *sitting = sitting_open(levels[n % 2]);
            sitting_hold(sitting, 'l', delays_ms[n / 2], intervals_ms[i], 2000);
            sitting_wait(sitting, 500);
            assert_int_equal(hero_column(sitting), 2);
            assert_int_equal(sitting_world(sitting)->heroes[0].hearts, 3);
            sitting_tap(sitting, 'l', 2000);
            assert_int_equal(sitting_world(sitting)->heroes[0].hearts, 2);
            sitting_close(sitting);
        }
    }
}

static Sitting *open_with_releases(const char *level) {
    Sitting *sitting = sitting_open(level);
    session_set_abilities(sitting->session, (Abilities){.reports_releases = true});
    return sitting;
}

TEST(letting_go_stops_and_the_briefest_tap_moves) {
    Sitting *sitting = open_with_releases(corridor);
    sitting_tap(sitting, 'l', 400);
    sitting_send(sitting, INPUT_RELEASE, 'L');
    sitting_wait(sitting, 1000);
    assert_int_equal(hero_column(sitting), 4);
    sitting_send(sitting, INPUT_PRESS, 'l');
    sitting_send(sitting, INPUT_RELEASE, 'l');
    sitting_wait(sitting, 1000);
    assert_int_equal(hero_column(sitting), 5);
    sitting_close(sitting);
}

TEST(letting_go_at_a_tile_does_not_start_another) {
    Sitting *sitting = open_with_releases(corridor);
    sitting_tap(sitting, 'l', 320);
    sitting_send(sitting, INPUT_RELEASE, 'l');
    sitting_wait(sitting, 1000);
    assert_int_equal(hero_column(sitting), 3);
    sitting_close(sitting);
}

TEST(a_held_turn_is_kept_and_a_released_key_gives_way) {
    Sitting *sitting = open_with_releases(corridor);
    sitting_tap(sitting, 'l', 40);
    sitting_tap(sitting, 'j', 1500);
    assert_int_equal(hero_tile(sitting_world(sitting)->heroes).y, 3);
    sitting_close(sitting);

    sitting = open_with_releases(open_air);
    sitting_tap(sitting, 'l', 40);
    sitting_tap(sitting, 'h', 160);
    sitting_send(sitting, INPUT_RELEASE, 'h');
    sitting_wait(sitting, 1000);
    assert_int_equal(hero_column(sitting), 7);
    sitting_close(sitting);
}

TEST(a_tap_towards_a_ladder_starts_no_run) {
    Sitting *sitting =
        open_with_releases("view: side\n[map]\n# |      #\n#@|      #\n##########\n");
    sitting_send(sitting, INPUT_PRESS, 'k');
    sitting_send(sitting, INPUT_RELEASE, 'k');
    sitting_wait(sitting, 2000);
    assert_in_range(hero_column(sitting), 1, 2);
    sitting_close(sitting);
}

TEST(a_setting_latches_in_spite_of_releases) {
    Sitting *sitting = open_with_releases(corridor);
    sitting_set(sitting, "movement", "latch");
    sitting_tap(sitting, 'l', 40);
    sitting_send(sitting, INPUT_RELEASE, 'l');
    sitting_wait(sitting, 1560);
    assert_int_equal(hero_column(sitting), 11);
    sitting_close(sitting);
}

TEST(a_burst_of_keys_leaves_no_backlog) {
    Sitting *sitting = sitting_open(corridor);
    for (int i = 0; i < 199; i++) {
        sitting_send(sitting, INPUT_PRESS, (Key) "lhjk"[i % 4]);
    }
    sitting_tap(sitting, '.', 2000);
    assert_int_equal(sitting_world(sitting)->run.tick, 50);
    assert_int_equal(hero_column(sitting), 1);
    sitting_close(sitting);
}

TEST(a_new_floor_waits_for_a_fresh_key) {
    Sitting *sitting = sitting_open(NULL);
    sitting_tap(sitting, KEY_CODE_ENTER, 1000);
    World *world = sitting_world(sitting);
    assert_int_equal(world->run.tick, 0);

    world->floor.key = KEY_HELD;
    sitting_hold(sitting, '.', 500, 40, 1000);
    grid_put_tile(&world->grid, hero_tile(world->heroes), TILE_EXIT);
    for (int i = 0; i < 10; i++) {
        sitting_tap(sitting, '.', 40);
    }
    assert_int_equal(world->floor.id.depth, 2);
    assert_int_equal(world->floor.tick, 0);
    assert_int_equal(session_beat_ms(sitting->session), 0);
    sitting_tap(sitting, 'l', 200);
    assert_int_equal(world->floor.tick, 5);
    sitting_close(sitting);
}

TEST(in_step_pace_a_key_buys_four_ticks) {
    Sitting *sitting = sitting_open(corridor);
    sitting_set(sitting, "pace", "step");
    sitting_type(sitting, "ll.lke");
    sitting_wait(sitting, 5000);
    assert_int_equal(sitting_world(sitting)->run.tick, 24);
    assert_int_equal(hero_column(sitting), 4);
    assert_int_equal(sitting->beats, 0);
    sitting_close(sitting);
}

TEST(in_step_pace_a_hit_drops_the_rest_of_a_burst) {
    Sitting *sitting = sitting_open("######\n#@..r#\n######\n");
    sitting_set(sitting, "pace", "step");
    for (int i = 0; i < 200; i++) {
        sitting_send(sitting, INPUT_PRESS, '.');
    }
    assert_int_equal(sitting_world(sitting)->heroes[0].hearts, 2);
    assert_true(sitting_world(sitting)->heroes[0].invulnerable_ticks > 25);
    sitting_close(sitting);
}

TEST(speed_slows_the_beat) {
    Sitting *sitting = sitting_open(corridor);
    sitting_set(sitting, "speed", "50");
    sitting_tap(sitting, 'l', 1600);
    assert_int_equal(sitting_world(sitting)->run.tick, 20);
    sitting_close(sitting);
}

TEST(with_no_key_for_six_seconds_play_waits_for_any) {
    const char *const speeds[] = {"100", "50"};
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        Sitting *sitting = sitting_open(corridor);
        sitting_set(sitting, "speed", speeds[i]);
        const int ticks = 6 * TICKS_PER_SECOND / (i + 1);
        sitting_tap(sitting, 'l', 60000);
        assert_int_equal(sitting_world(sitting)->run.tick, ticks);
        assert_true(sitting_shows(sitting, "Any key goes on"));
        sitting_tap(sitting, 'x', 400);
        assert_false(sitting_shows(sitting, "Any key goes on"));
        sitting_wait(sitting, 60000);
        assert_int_equal(sitting_world(sitting)->run.tick, 2 * ticks);
        sitting_close(sitting);
    }
}

TEST(the_key_that_ends_the_wait_also_steers) {
    Sitting *sitting = sitting_open(corridor);
    sitting_tap(sitting, '.', 7000);
    sitting_tap(sitting, 'l', 1600);
    assert_int_equal(hero_column(sitting), 11);
    sitting_close(sitting);
}

TEST(a_held_key_keeps_play_going_until_its_repeats_stop) {
    Sitting *sitting = open_with_releases(corridor);
    sitting_tap(sitting, 'h', 0);
    for (int repeat = 0; repeat < 20 * TICKS_PER_SECOND; repeat++) {
        sitting_wait(sitting, TICK_MS);
        sitting_send(sitting, INPUT_REPEAT, 'h');
    }
    sitting_wait(sitting, 60000);
    assert_int_equal(sitting_world(sitting)->run.tick, 26 * TICKS_PER_SECOND);
    sitting_send(sitting, INPUT_REPEAT, 'l');
    sitting_wait(sitting, 1600);
    assert_int_equal(hero_column(sitting), 11);
    sitting_close(sitting);
}

TEST(a_key_held_through_a_jump_has_no_repeats_and_gets_longer) {
    Sitting *sitting = open_with_releases(open_air);
    sitting_tap(sitting, 'l', 0);
    sitting_tap(sitting, ' ', 0);
    sitting_send(sitting, INPUT_RELEASE, ' ');
    sitting_wait(sitting, 60000);
    assert_int_equal(sitting_world(sitting)->run.tick, 12 * TICKS_PER_SECOND);
    sitting_close(sitting);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_held_jump_never_spends_the_second),
        cmocka_unit_test(a_second_tap_jumps_again),
        cmocka_unit_test(once_the_keyboard_is_known_a_slow_tap_does_not_wait),
        cmocka_unit_test(a_flurry_of_taps_teaches_nothing),
        cmocka_unit_test(a_held_direction_stays_at_the_lip_and_a_fresh_press_steps_off),
        cmocka_unit_test(letting_go_stops_and_the_briefest_tap_moves),
        cmocka_unit_test(letting_go_at_a_tile_does_not_start_another),
        cmocka_unit_test(a_held_turn_is_kept_and_a_released_key_gives_way),
        cmocka_unit_test(a_tap_towards_a_ladder_starts_no_run),
        cmocka_unit_test(a_setting_latches_in_spite_of_releases),
        cmocka_unit_test(a_burst_of_keys_leaves_no_backlog),
        cmocka_unit_test(a_new_floor_waits_for_a_fresh_key),
        cmocka_unit_test(in_step_pace_a_key_buys_four_ticks),
        cmocka_unit_test(in_step_pace_a_hit_drops_the_rest_of_a_burst),
        cmocka_unit_test(speed_slows_the_beat),
        cmocka_unit_test(with_no_key_for_six_seconds_play_waits_for_any),
        cmocka_unit_test(the_key_that_ends_the_wait_also_steers),
        cmocka_unit_test(a_held_key_keeps_play_going_until_its_repeats_stop),
        cmocka_unit_test(a_key_held_through_a_jump_has_no_repeats_and_gets_longer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
