// The sums and the wording of a sweep's report.
#include "../support/cmocka_all.h"
#include "app/tally.h"

static void add_run(Tally *tally, uint64_t seed, Status status, int depth, Cause cause) {
    const Playthrough playthrough = {
        .run = {.options = {.seed = seed, .depth = 1}, .status = status, .cause = cause},
        .depth = depth,
        .floor_ticks = {[1] = (int)seed * 10 * TICKS_PER_SECOND},
        .floor_hits = {[1] = 1, [2] = 2},
    };
    tally_add(tally, &playthrough);
}

TEST(it_reports_depths_causes_times_and_stalls) {
    Tally tally = {0};
    add_run(&tally, 1, STATUS_DEAD, 1, (Cause){.harm = HARM_SPIKES});
    add_run(&tally, 2, STATUS_DEAD, 2, (Cause){HARM_MONSTER, MONSTER_ARCHER});
    add_run(&tally, 3, STATUS_DEAD, 2, (Cause){HARM_MISSILE, MONSTER_ARCHER});
    add_run(&tally, 4, STATUS_PLAYING, 2, (Cause){0});
    Buffer text = {0};
    tally_describe(&tally, &text);
    assert_string_equal(
        text.bytes, "Won                    0    0.0%\n"
                    "Cleared floor 1        3   75.0%\n"
                    "Stalled                1   25.0%\n"
                    "\n"
                    "Floor  Reached  Seconds   Hits    Ended\n"
                    "    1        4       30   1.00        1  ###########\n"
                    "    2        3        -   2.00        3  ################################\n"
                    "\n"
                    "Cause of death\n"
                    "archer                 2   66.7%  ################################\n"
                    "spikes                 1   33.3%  ################\n"
                    "\n"
                    "Seed 4 stalled on floor 2\n");
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_reports_depths_causes_times_and_stalls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
