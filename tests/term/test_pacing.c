// Updates and frames against a simulated clock and link.
#include <string.h>

#include "../support/cmocka_all.h"
#include "term/pacer.h"
#include "term/update_timer.h"
#include "underheel/base/geometry.h"
#include "underheel/io/clock.h"

enum {
    UPDATE_MS = 40,
    STRETCH_MS = 20000,
    STRETCH_UPDATES = STRETCH_MS / UPDATE_MS,
    FAST_BYTES_PER_SECOND = 1000000,
};

typedef struct {
    int bytes_per_second;
    int lag_ms; // There and back.
    int frame_bytes;
} Conditions;

typedef struct {
    Pacer pacer;
    int64_t now_ms;
    int64_t free_us; // When the link will have carried all that it has been given.
    int64_t answer_ms[PACER_PROBES_MAX];
    int answer_count;
} Link;

typedef struct {
    int frames;
    int64_t worst_queue_ms;
    int64_t silent_after_ms;
    bool was_overloaded;
} Outcome;

// As one SSH packet, of which nothing is seen until all has come.
static void carry(Link *link, Conditions conditions, Buffer *bytes) {
    link->free_us = clock_later(link->free_us, link->now_ms * 1000) +
                    (int64_t)bytes->length * 1000000 / conditions.bytes_per_second;
    for (size_t i = 0; i < bytes->length; i++) {
        if (bytes->bytes[i] == 'n') {
            link->answer_ms[link->answer_count++] = link->free_us / 1000 + conditions.lag_ms;
        }
    }
    buffer_clear(bytes);
}

static void deliver_answers(Link *link) {
    while (link->answer_count > 0 && link->answer_ms[0] <= link->now_ms) {
        link->answer_count--;
        memmove(link->answer_ms, link->answer_ms + 1, (size_t)link->answer_count * sizeof(int64_t));
        pacer_take_answer(&link->pacer, link->now_ms);
    }
}

static Outcome play(Link *link, Conditions conditions) {
    Buffer frame = {0};
    Buffer output = {0};
    while (frame.length < (size_t)conditions.frame_bytes) {
        buffer_add_string(&frame, "\033[Habcdefg");
    }
    Outcome outcome = {.silent_after_ms = CLOCK_NEVER};
    Text held = {0};
    for (int ms = 0; ms < STRETCH_MS; ms++, link->now_ms++) {
        deliver_answers(link);
        if (held.length > 0) {
            held = pacer_add_frame(&link->pacer, held, link->now_ms, &output);
        } else {
            pacer_add_lag_probe(&link->pacer, link->now_ms, &output);
        }
        carry(link, conditions, &output);
        if (ms % UPDATE_MS != 0) {
            continue;
        }
        const bool has_room = held.length == 0 && pacer_has_room(&link->pacer, link->now_ms);
        pacer_count_update(&link->pacer, has_room, link->now_ms);
        if (has_room) {
            held = pacer_add_frame(&link->pacer, buffer_text(&frame), link->now_ms, &output);
            outcome.frames++;
        }
        pacer_add_heartbeat(&link->pacer, link->now_ms, &output);
        carry(link, conditions, &output);
        outcome.worst_queue_ms =
            clock_later(outcome.worst_queue_ms, link->free_us / 1000 - link->now_ms);
        outcome.was_overloaded |= pacer_is_overloaded(&link->pacer);
        if (pacer_is_silent(&link->pacer, link->now_ms)) {
            outcome.silent_after_ms = clock_earlier(outcome.silent_after_ms, ms);
        }
    }
    buffer_free(&frame);
    buffer_free(&output);
    return outcome;
}

static Link connect_with_lag(int lag_ms) {
    Link link = {.now_ms = lag_ms};
    Buffer output = {0};
    pacer_add_probe(&link.pacer, 0, &output);
    pacer_take_answer(&link.pacer, lag_ms);
    buffer_free(&output);
    return link;
}

TEST(only_a_link_that_cannot_carry_the_frames_is_overloaded) {
    enum { SPRITE_FRAME_BYTES = 1200 };
    static const int slow_rates[] = {1500, 4000, 12000};
    for (int lag_ms = 0; lag_ms <= 300; lag_ms += 150) {
        for (int i = 0; i < COUNT_OF(slow_rates); i++) {
            Link link = connect_with_lag(lag_ms);
            assert_false(
                play(&link, (Conditions){60000, lag_ms, SPRITE_FRAME_BYTES}).was_overloaded);
            assert_true(play(&link, (Conditions){slow_rates[i], lag_ms, SPRITE_FRAME_BYTES})
                            .was_overloaded);
        }
    }
}

TEST(a_fast_link_whose_lag_grows_is_not_overloaded) {
    for (int lag_ms = 120; lag_ms <= 360; lag_ms += 60) {
        Link link = connect_with_lag(0);
        play(&link, (Conditions){FAST_BYTES_PER_SECOND, 0, 1200});
        assert_false(play(&link, (Conditions){FAST_BYTES_PER_SECOND, lag_ms, 1200}).was_overloaded);
    }
}

TEST(a_slow_link_skips_frames_and_stays_within_a_second) {
    for (int lag_ms = 0; lag_ms <= 300; lag_ms += 150) {
        for (int frame_bytes = 300; frame_bytes <= 1200; frame_bytes *= 2) {
            Link link = connect_with_lag(lag_ms);
            const Outcome outcome = play(&link, (Conditions){4000, lag_ms, frame_bytes});
            assert_in_range(outcome.worst_queue_ms + lag_ms / 2, 0, 1000);
            assert_in_range(outcome.frames * frame_bytes / (STRETCH_MS / 1000), 2500, 4200);
            assert_true(outcome.silent_after_ms == CLOCK_NEVER);
        }
    }
}

TEST(a_frame_that_takes_seconds_is_not_a_dead_link) {
    Link link = connect_with_lag(100);
    play(&link, (Conditions){4000, 100, 600});
    assert_true(play(&link, (Conditions){4000, 100, 12000}).silent_after_ms == CLOCK_NEVER);
}

TEST(lag_alone_costs_no_frames_once_the_link_is_known) {
    for (int lag_ms = 0; lag_ms <= 900; lag_ms += 150) {
        Link link = connect_with_lag(lag_ms);
        const Outcome outcome = play(&link, (Conditions){FAST_BYTES_PER_SECOND, lag_ms, 600});
        assert_in_range(outcome.frames, STRETCH_UPDATES * 3 / 4, STRETCH_UPDATES);
        assert_true(outcome.silent_after_ms == CLOCK_NEVER);
        assert_int_equal(play(&link, (Conditions){FAST_BYTES_PER_SECOND, lag_ms, 600}).frames,
                         STRETCH_UPDATES);
    }
}

TEST(the_frame_rate_recovers_when_the_lag_grows_or_the_link_clears) {
    for (int frame_bytes = 30; frame_bytes <= 3000; frame_bytes *= 10) {
        Link link = connect_with_lag(10);
        play(&link, (Conditions){4000, 10, frame_bytes});
        const Conditions distant = {FAST_BYTES_PER_SECOND, 450, frame_bytes};
        play(&link, distant);
        assert_int_equal(play(&link, distant).frames, STRETCH_UPDATES);
    }
}

TEST(silence_is_noticed_within_a_second_even_with_nothing_to_draw) {
    for (int frame_bytes = 0; frame_bytes <= 600; frame_bytes += 600) {
        Link link = connect_with_lag(150);
        play(&link, (Conditions){FAST_BYTES_PER_SECOND, 150, frame_bytes});
        const Conditions dead = {FAST_BYTES_PER_SECOND, 10 * STRETCH_MS, frame_bytes};
        assert_in_range(play(&link, dead).silent_after_ms, 500, 999);
    }
}

TEST(a_key_brings_one_update_forward_and_no_more) {
    UpdateTimer timer = {0};
    assert_true(update_timer_take_update(&timer, UPDATE_MS, 1000));
    assert_false(update_timer_take_update(&timer, UPDATE_MS, 1001));
    int updates = 0;
    for (int64_t now_ms = 1001; now_ms < 2000; now_ms++) {
        update_timer_hurry(&timer);
        updates += update_timer_take_update(&timer, UPDATE_MS, now_ms) ? 1 : 0;
        assert_true(updates > 0);
    }
    assert_int_equal(updates, 25);
}

TEST(updates_missed_in_a_stall_are_not_made_up) {
    UpdateTimer timer = {0};
    assert_true(update_timer_take_update(&timer, UPDATE_MS, 1000));
    assert_true(update_timer_take_update(&timer, UPDATE_MS, 9000));
    assert_false(update_timer_take_update(&timer, UPDATE_MS, 9000 + UPDATE_MS - 1));
    assert_false(update_timer_take_update(&timer, 0, 99000));
}

TEST(a_short_delay_costs_a_period_less_than_it_lasts) {
    for (int delay_ms = 0; delay_ms < 3 * UPDATE_MS; delay_ms++) {
        UpdateTimer timer = {.due_ms = 1000, .is_running = true};
        int updates = 0;
        while (update_timer_take_update(&timer, UPDATE_MS, 1000 + delay_ms)) {
            updates++;
        }
        assert_int_equal(updates, delay_ms < UPDATE_MS ? 1 : 2);
        assert_int_equal(timer.due_ms - (1000 + updates * UPDATE_MS),
                         int_max(delay_ms - UPDATE_MS, 0));
    }
}

// Of a second's updates, each taken that late.
static int count_skipped_frames(int update_ms, int late_ms, bool presses_keys) {
    UpdateTimer timer = {.due_ms = 1000, .is_running = true};
    int skipped = 0;
    while (timer.due_ms < 2000) {
        const bool has_skipped = timer.skips_frame;
        if (presses_keys) {
            update_timer_hurry(&timer);
        }
        assert_true(update_timer_take_update(&timer, update_ms, timer.due_ms + late_ms));
        assert_false(has_skipped && timer.skips_frame);
        skipped += timer.skips_frame ? 1 : 0;
    }
    return skipped;
}

TEST(an_overloaded_machine_skips_every_other_frame_but_answers_keys) {
    assert_int_equal(count_skipped_frames(UPDATE_MS, 5, false), 0);
    assert_int_equal(count_skipped_frames(UPDATE_MS, 20, false), 13);
    assert_int_equal(count_skipped_frames(UPDATE_MS, 20, true), 0);
    assert_int_equal(count_skipped_frames(250, 20, false), 0);
}

TEST(every_frame_is_drawn_after_a_pause_and_soon_after_one_late_update) {
    UpdateTimer timer = {0};
    for (int update = 0; update < 2 * TICKS_PER_SECOND; update++) {
        const int64_t late_ms = update == 0 ? 5000 : update == TICKS_PER_SECOND ? 20 : 0;
        assert_true(update_timer_take_update(&timer, UPDATE_MS, timer.due_ms + late_ms));
        const int since_late = update - TICKS_PER_SECOND;
        assert_int_equal(timer.skips_frame,
                         since_late >= 0 && since_late <= 10 && since_late % 2 == 0);
    }
}

// As while an arrow key's tail is on its way.
TEST(standing_still_is_never_made_up_and_skips_no_frame) {
    for (int still_ms = 0; still_ms < 4 * UPDATE_MS; still_ms++) {
        UpdateTimer timer = {.due_ms = 1000, .is_running = true};
        update_timer_stop(&timer);
        assert_true(update_timer_take_update(&timer, UPDATE_MS, 1000 + still_ms));
        assert_false(timer.skips_frame);
        assert_int_equal(timer.due_ms, 1000 + still_ms + UPDATE_MS);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_link_that_cannot_carry_the_frames_is_overloaded),
        cmocka_unit_test(a_fast_link_whose_lag_grows_is_not_overloaded),
        cmocka_unit_test(a_slow_link_skips_frames_and_stays_within_a_second),
        cmocka_unit_test(a_frame_that_takes_seconds_is_not_a_dead_link),
        cmocka_unit_test(lag_alone_costs_no_frames_once_the_link_is_known),
        cmocka_unit_test(the_frame_rate_recovers_when_the_lag_grows_or_the_link_clears),
        cmocka_unit_test(silence_is_noticed_within_a_second_even_with_nothing_to_draw),
        cmocka_unit_test(a_key_brings_one_update_forward_and_no_more),
        cmocka_unit_test(updates_missed_in_a_stall_are_not_made_up),
        cmocka_unit_test(a_short_delay_costs_a_period_less_than_it_lasts),
        cmocka_unit_test(an_overloaded_machine_skips_every_other_frame_but_answers_keys),
        cmocka_unit_test(every_frame_is_drawn_after_a_pause_and_soon_after_one_late_update),
        cmocka_unit_test(standing_still_is_never_made_up_and_skips_no_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
