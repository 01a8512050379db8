// The controls against a clock: auto-repeat, releases, bursts, pace and speed.
#include <stdlib.h>

#include "../support/cmocka_all.h"
#include "../support/session_rig.h"
#include "underheel/game/run.h"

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

static int air_jumps(SessionRig *rig) {
    return rig_world(rig)->heroes[0].runner.air_jumps_used;
}

static int hero_column(SessionRig *rig) {
    return hero_tile(rig_world(rig)->heroes).x;
}

TEST(a_held_jump_never_spends_the_second) {
    for (int d = 0; d < COUNT_OF(delays_ms); d++) {
        for (int i = 0; i < COUNT_OF(intervals_ms); i++) {
            SessionRig *rig = rig_open(open_air);
            rig_tap(rig, ' ', delays_ms[d]);
            for (int repeat = 0; repeat < 20; repeat++) {
                rig_tap(rig, ' ', intervals_ms[i]);
                assert_int_equal(air_jumps(rig), 0);
            }
            assert_true(hero_body(rig_world(rig)->heroes)->on_ground);
            rig_close(rig);
        }
    }
}

TEST(a_second_tap_jumps_again) {
    for (int gap_ms = 100; gap_ms <= 560; gap_ms += 20) {
        SessionRig *rig = rig_open(open_air);
        rig_tap(rig, ' ', gap_ms);
        rig_tap(rig, ' ', gap_ms < 390 ? 40 : 160);
        assert_int_equal(air_jumps(rig), 1);
        rig_close(rig);
    }
}

TEST(once_the_keyboard_is_known_a_slow_tap_does_not_wait) {
    SessionRig *rig = rig_open(open_air);
    rig_hold(rig, 'h', 660, 40, 1000);
    rig_tap(rig, ' ', 480);
    rig_tap(rig, ' ', 40);
    assert_int_equal(air_jumps(rig), 1);
    rig_close(rig);
}

TEST(a_flurry_of_taps_teaches_nothing) {
    SessionRig *rig = rig_open(open_air);
    rig_hold(rig, 'h', 250, 80, 400);
    rig_hold(rig, ' ', 500, 33, 660);
    assert_int_equal(air_jumps(rig), 0);
    rig_close(rig);
}

TEST(a_held_direction_stays_at_the_hazard_and_a_fresh_press_steps_off) {
    const char *const levels[] = {ledge, pit};
    for (int n = 0; n < COUNT_OF(levels) * COUNT_OF(delays_ms); n++) {
        for (int i = 0; i < COUNT_OF(intervals_ms); i++) {
            SessionRig *rig = rig_open(levels[n % 2]);
            rig_hold(rig, 'l', delays_ms[n / 2], intervals_ms[i], 2000);
            rig_wait(rig, 500);
            assert_int_equal(hero_column(rig), 2);
            assert_int_equal(rig_world(rig)->heroes[0].hearts, 3);
            rig_tap(rig, 'l', 2000);
            assert_int_equal(rig_world(rig)->heroes[0].hearts, 2);
            rig_close(rig);
        }
    }
}

static SessionRig *open_with_releases(const char *level) {
    SessionRig *rig = rig_open(level);
    session_set_capabilities(rig->session, (Capabilities){.reports_releases = true});
    return rig;
}

TEST(letting_go_stops_and_the_briefest_tap_moves) {
    SessionRig *rig = open_with_releases(corridor);
    rig_tap(rig, 'l', 400);
    rig_send(rig, INPUT_RELEASE, 'L');
    rig_wait(rig, 1000);
    assert_int_equal(hero_column(rig), 4);
    rig_send(rig, INPUT_PRESS, 'l');
    rig_send(rig, INPUT_RELEASE, 'l');
    rig_wait(rig, 1000);
    assert_int_equal(hero_column(rig), 5);
    rig_close(rig);
}

TEST(letting_go_at_a_tile_does_not_start_another) {
    SessionRig *rig = open_with_releases(corridor);
    rig_tap(rig, 'l', 320);
    rig_send(rig, INPUT_RELEASE, 'l');
    rig_wait(rig, 1000);
    assert_int_equal(hero_column(rig), 3);
    rig_close(rig);
}

TEST(a_held_turn_is_kept_and_a_released_key_gives_way) {
    SessionRig *rig = open_with_releases(corridor);
    rig_tap(rig, 'l', 40);
    rig_tap(rig, 'j', 1500);
    assert_int_equal(hero_tile(rig_world(rig)->heroes).y, 3);
    rig_close(rig);

    rig = open_with_releases(open_air);
    rig_tap(rig, 'l', 40);
    rig_tap(rig, 'h', 160);
    rig_send(rig, INPUT_RELEASE, 'h');
    rig_wait(rig, 1000);
    assert_int_equal(hero_column(rig), 7);
    rig_close(rig);
}

TEST(a_tap_towards_a_ladder_starts_no_run) {
    SessionRig *rig = open_with_releases("view: side\n[map]\n# |      #\n#@|      #\n##########\n");
    rig_send(rig, INPUT_PRESS, 'k');
    rig_send(rig, INPUT_RELEASE, 'k');
    rig_wait(rig, 2000);
    assert_in_range(hero_column(rig), 1, 2);
    rig_close(rig);
}

TEST(a_setting_latches_in_spite_of_releases) {
    SessionRig *rig = open_with_releases(corridor);
    rig_set(rig, "movement", "latch");
    rig_tap(rig, 'l', 40);
    rig_send(rig, INPUT_RELEASE, 'l');
    rig_wait(rig, 1560);
    assert_int_equal(hero_column(rig), 11);
    rig_close(rig);
}

TEST(a_burst_of_keys_leaves_no_backlog) {
    SessionRig *rig = rig_open(corridor);
    for (int i = 0; i < 199; i++) {
        rig_send(rig, INPUT_PRESS, (Key) "lhjk"[i % 4]);
    }
    rig_tap(rig, '.', 2000);
    assert_int_equal(rig_world(rig)->run.tick, 50);
    assert_int_equal(hero_column(rig), 1);
    rig_close(rig);
}

TEST(a_new_floor_waits_for_a_fresh_key) {
    SessionRig *rig = rig_open(NULL);
    rig_tap(rig, KEY_CODE_ENTER, 1000);
    World *world = rig_world(rig);
    assert_int_equal(world->run.tick, 0);

    world->floor.key = KEY_HELD;
    rig_hold(rig, '.', 500, 40, 1000);
    grid_put_tile(&world->grid, hero_tile(world->heroes), TILE_EXIT);
    for (int i = 0; i < 10; i++) {
        rig_tap(rig, '.', 40);
    }
    assert_int_equal(world->floor.id.depth, 2);
    assert_int_equal(world->floor.tick, 0);
    assert_int_equal(session_update_ms(rig->session), 0);
    rig_tap(rig, 'l', 200);
    assert_int_equal(world->floor.tick, 5);
    rig_close(rig);
}

TEST(in_step_pace_a_key_buys_four_ticks) {
    SessionRig *rig = rig_open(corridor);
    rig_set(rig, "pace", "step");
    rig_type(rig, "ll.lke");
    rig_wait(rig, 5000);
    assert_int_equal(rig_world(rig)->run.tick, 24);
    assert_int_equal(hero_column(rig), 4);
    assert_int_equal(rig->updates, 0);
    rig_close(rig);
}

TEST(in_step_pace_a_hit_drops_the_rest_of_a_burst) {
    SessionRig *rig = rig_open("######\n#@..r#\n######\n");
    rig_set(rig, "pace", "step");
    for (int i = 0; i < 200; i++) {
        rig_send(rig, INPUT_PRESS, '.');
    }
    assert_int_equal(rig_world(rig)->heroes[0].hearts, 2);
    assert_true(rig_world(rig)->heroes[0].invulnerable_ticks > 25);
    rig_close(rig);
}

TEST(speed_slows_the_update) {
    SessionRig *rig = rig_open(corridor);
    rig_set(rig, "speed", "50");
    rig_tap(rig, 'l', 1600);
    assert_int_equal(rig_world(rig)->run.tick, 20);
    rig_close(rig);
}

TEST(with_no_key_for_six_seconds_play_waits_for_any) {
    const char *const speeds[] = {"100", "50"};
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        SessionRig *rig = rig_open(corridor);
        rig_set(rig, "speed", speeds[i]);
        const int ticks = 6 * TICKS_PER_SECOND / (i + 1);
        rig_tap(rig, 'l', 60000);
        assert_int_equal(rig_world(rig)->run.tick, ticks);
        assert_true(rig_shows(rig, "Any key goes on"));
        rig_tap(rig, 'x', 400);
        assert_false(rig_shows(rig, "Any key goes on"));
        rig_wait(rig, 60000);
        assert_int_equal(rig_world(rig)->run.tick, 2 * ticks);
        rig_close(rig);
    }
}

TEST(the_key_that_ends_the_wait_also_steers) {
    SessionRig *rig = rig_open(corridor);
    rig_tap(rig, '.', 7000);
    rig_tap(rig, 'l', 1600);
    assert_int_equal(hero_column(rig), 11);
    rig_close(rig);
}

TEST(a_held_key_keeps_play_going_until_its_repeats_stop) {
    SessionRig *rig = open_with_releases(corridor);
    rig_tap(rig, 'h', 0);
    for (int repeat = 0; repeat < 20 * TICKS_PER_SECOND; repeat++) {
        rig_wait(rig, TICK_MS);
        rig_send(rig, INPUT_REPEAT, 'h');
    }
    rig_wait(rig, 60000);
    assert_int_equal(rig_world(rig)->run.tick, 26 * TICKS_PER_SECOND);
    rig_send(rig, INPUT_REPEAT, 'l');
    rig_wait(rig, 1600);
    assert_int_equal(hero_column(rig), 11);
    rig_close(rig);
}

TEST(a_key_held_through_a_jump_has_no_repeats_and_waits_as_soon) {
    SessionRig *rig = open_with_releases(open_air);
    rig_tap(rig, 'l', 0);
    rig_tap(rig, ' ', 0);
    rig_send(rig, INPUT_RELEASE, ' ');
    rig_wait(rig, 60000);
    assert_int_equal(rig_world(rig)->run.tick, 6 * TICKS_PER_SECOND);
    rig_close(rig);
}

static void follow_party(SessionRig *rig, int ticks) {
    for (int i = 0; i < ticks; i++) {
        session_follow(rig->session, commands_for(0, session_next_command(rig->session)));
    }
}

static void one_who_lies_in_wait_in_a_party_is_warned_before_standing_aside(void **state) {
    (void)state;
    for (int reports_releases = 0; reports_releases <= 1; reports_releases++) {
        const int limit_ticks = (reports_releases ? 30 : 6) * TICKS_PER_SECOND;
        SessionRig *rig = rig_open(NULL);
        session_set_capabilities(rig->session,
                                 (Capabilities){.reports_releases = reports_releases});
        const RunPlan plan = {
            .options = {.seed = 1, .depth = 1, .no_monsters = true, .companions = 1},
            .is_shared = true};
        World *world = world_create();
        run_start(world, &plan.options, NULL);
        session_resume(rig->session, world, &(RunHistory){0}, &plan);
        free(world);
        for (int taps = 0; taps < 2; taps++) {
            rig_tap(rig, '.', 1000);
            rig_send(rig, INPUT_RELEASE, '.');
            assert_false(rig_shows(rig, "keeps you in play"));
            follow_party(rig, limit_ticks - 1);
            assert_true(rig_shows(rig, ". keeps you in play"));
            assert_int_equal(session_attendance(rig->session), ATTENDANCE_PLAYING);
        }
        follow_party(rig, 1);
        assert_true(rig_shows(rig, "You stand aside"));
        rig_world(rig)->heroes[0].presence = PRESENCE_AWAY;
        rig_tap(rig, 'l', 0);
        assert_true(rig_shows(rig, "Joining in"));
        rig_close(rig);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_held_jump_never_spends_the_second),
        cmocka_unit_test(a_second_tap_jumps_again),
        cmocka_unit_test(once_the_keyboard_is_known_a_slow_tap_does_not_wait),
        cmocka_unit_test(a_flurry_of_taps_teaches_nothing),
        cmocka_unit_test(a_held_direction_stays_at_the_hazard_and_a_fresh_press_steps_off),
        cmocka_unit_test(letting_go_stops_and_the_briefest_tap_moves),
        cmocka_unit_test(letting_go_at_a_tile_does_not_start_another),
        cmocka_unit_test(a_held_turn_is_kept_and_a_released_key_gives_way),
        cmocka_unit_test(a_tap_towards_a_ladder_starts_no_run),
        cmocka_unit_test(a_setting_latches_in_spite_of_releases),
        cmocka_unit_test(a_burst_of_keys_leaves_no_backlog),
        cmocka_unit_test(a_new_floor_waits_for_a_fresh_key),
        cmocka_unit_test(in_step_pace_a_key_buys_four_ticks),
        cmocka_unit_test(in_step_pace_a_hit_drops_the_rest_of_a_burst),
        cmocka_unit_test(speed_slows_the_update),
        cmocka_unit_test(with_no_key_for_six_seconds_play_waits_for_any),
        cmocka_unit_test(the_key_that_ends_the_wait_also_steers),
        cmocka_unit_test(a_held_key_keeps_play_going_until_its_repeats_stop),
        cmocka_unit_test(a_key_held_through_a_jump_has_no_repeats_and_waits_as_soon),
        cmocka_unit_test(one_who_lies_in_wait_in_a_party_is_warned_before_standing_aside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
