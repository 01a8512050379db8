// Bad links between the real ssh and sshd. Time is counted in the game's ticks, so that a busy
// machine changes no verdict.
#include "../support/cmocka_all.h"
#include "../support/coin_run.h"

enum { SLOW_BYTES_PER_SECOND = 4000, DELAY_MS = 150 };

static int open_hall(void **state) {
    *state = hall_open("");
    return 0;
}

static void a_slow_link_skips_frames_and_queues_under_a_second(void **state) {
    CoinRun *run =
        coin_run_start(*state, "slow", (Link){.bytes_per_second = SLOW_BYTES_PER_SECOND});
    const Segment segment = coin_run_go(run, 2 * TICKS_PER_SECOND);
    assert_in_range(run->relay->most_queued_bytes, 1, SLOW_BYTES_PER_SECOND);
    assert_true(segment.pictures > 1);

    // The level does ask for more than the link gave.
    run->relay->bytes_per_second = 0;
    run->relay->carried_bytes = 0;
    coin_run_go(run, TICKS_PER_SECOND);
    assert_true(run->relay->carried_bytes > SLOW_BYTES_PER_SECOND);
    coin_run_free(run);
}

static void lag_alone_skips_few_frames(void **state) {
    CoinRun *run = coin_run_start(*state, "far", (Link){.delay_ms = DELAY_MS / 2});
    const Segment segment = coin_run_go(run, 2 * TICKS_PER_SECOND);
    assert_true(segment.coins > 0 && segment.pictures * 4 >= segment.coins * 3);
    coin_run_free(run);
}

static void a_silent_link_pauses_the_game_and_can_be_taken_over(void **state) {
    CoinRun *run = coin_run_start(*state, "gone", (Link){0});
    assert_in_range(coin_run_go_silent(run, 500), 0, TICKS_PER_SECOND - 1);
    run->relay->is_silent = false;
    pty_await_text(run->pty, "The connection stalled.");

    coin_run_go(run, TICKS_PER_SECOND / 2);
    coin_run_go_silent(run, 500);
    Pty *again = visitor_connect(&run->visitor, "");
    pty_await_text(again, "Paused");
    receiver_read(&run->truth);
    Receiver taken = visitor_follow(&run->visitor);
    assert_int_equal(world_hash(taken.world), world_hash(run->truth.world));
    receiver_free(&taken);
    pty_free(again);
    coin_run_free(run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slow_link_skips_frames_and_queues_under_a_second),
        cmocka_unit_test(lag_alone_skips_few_frames),
        cmocka_unit_test(a_silent_link_pauses_the_game_and_can_be_taken_over),
    };
    return cmocka_run_group_tests(tests, open_hall, hall_teardown);
}
