// The sums and the wording of a sweep's report.
#include <stdio.h>
#include <string.h>

#include "../support/cmocka_all.h"
#include "sweep/totals_report.h"
#include "underheel/sweep/comparison.h"

// It loses a heart in a maze, and ends in a shaft unless its depth is 1.
static void add_run(Totals *totals, uint64_t seed, Status status, int depth, Cause cause) {
    const Playthrough playthrough = {
        .run = {.options = {.seed = seed, .depth = 1}, .status = status, .cause = cause},
        .visit_count = depth,
        .path = {{.id.depth = 1,
                  .role = "maze",
                  .ticks = (int)seed * 10 * TICKS_PER_SECOND,
                  .hearts_lost = 1,
                  .cleared = depth > 1},
                 {.id.depth = 2, .role = "shaft", .view = VIEW_SIDE, .hearts_lost = 2}},
        .monsters[MONSTER_ARCHER] = {.meetings = 8, .strikes = 3, .hits = 1},
    };
    totals_add(totals, &playthrough);
}

// Frees the totals.
static void assert_reports(Totals *totals, const char *const *parts) {
    Buffer text = {0};
    totals_describe(totals, &text);
    totals_describe_stalls(totals, NULL, &text);
    for (; *parts != NULL; parts++) {
        if (strstr(text.bytes, *parts) == NULL) {
            (void)fputs(text.bytes, stderr);
            fail_msg("the report lacks:\n%s", *parts);
        }
    }
    buffer_free(&text);
    totals_free(totals);
}

TEST(it_reports_depths_causes_times_monsters_and_stalls) {
    Totals totals = {0};
    add_run(&totals, 1, STATUS_DEAD, 1, (Cause){.harm = HARM_SPIKES});
    add_run(&totals, 2, STATUS_DEAD, 2, (Cause){HARM_MONSTER, MONSTER_ARCHER});
    add_run(&totals, 3, STATUS_DEAD, 2, (Cause){HARM_MISSILE, MONSTER_ARCHER});
    add_run(&totals, 4, STATUS_PLAYING, 2, (Cause){0});
    const char *outcomes = "Won                    0    0.0%\n"
                           "Cleared floor 1        3   75.0%\n"
                           "Stalled                1   25.0%\n"
                           "Met first boss         0    0.0%\n";
    const char *tables =
        "Floor  Reached  Seconds   Hits    Ended\n"
        "    1        4       30   1.00        1  ###########\n"
        "    2        3        -   2.00        3  ################################\n"
        "\n"
        "Cause of death\n"
        "archer                 2   66.7%  ################################\n"
        "spikes                 1   33.3%  ################\n";
    assert_reports(
        &totals, (const char *[]){
                     outcomes, tables, "all corridors          4   75.0%    0.0%       30   1.00\n",
                     "archer                32      12       4           0.125\n",
                     "Seed 2, dead on floor 2, with no item\n",
                     "  cellars: maze (-1), shaft (-2)\n", "\nSeed 4 stalled on floor 2\n", NULL});
}

static void add_win(Totals *totals, int minutes, ZoneKind zone, int hearts_lost) {
    Playthrough playthrough = {
        .run = {.status = STATUS_WON, .tick = 60L * minutes * TICKS_PER_SECOND, .coins = minutes},
        .hero.item = GEAR_BOMB,
        .item_uses[GEAR_BOMB] = hearts_lost,
        .visit_count = 3,
        .path = {{.id = {.depth = 15}, .zone = zone, .role = "market", .hearts_lost = hearts_lost},
                 {.id = {.depth = 16}, .role = "lair", .has_boss = true, .hearts_lost = 1},
                 {.id = {.depth = 16, .stage = 1}, .role = "lair", .has_boss = true}},
    };
    for (int i = 0; i < playthrough.visit_count; i++) {
        playthrough.path[i].cleared = true;
        playthrough.path[i].ticks = TICKS_PER_SECOND;
    }
    playthrough.path[0].torch_burnt_out = hearts_lost > 0;
    bit_set_add(playthrough.hero.relics, GEAR_FANG);
    totals_add(totals, &playthrough);
}

TEST(it_reports_won_runs_by_what_their_floors_were) {
    Totals totals = {0};
    add_win(&totals, 15, ZONE_CRYPT, 0);
    add_win(&totals, 20, ZONE_GROTTO, 3);
    assert_reports(&totals, (const char *[]){
                                "Cleared floor 15       2  100.0%\n",
                                "Met first boss         2  100.0%\n",
                                "Torch burnt out        1   50.0%\n",
                                "Used an item           1   50.0%\n",
                                "   16        2        2   1.00        0\n",
                                "all corridors          2  100.0%   50.0%        1   1.50\n",
                                "crypt                  1  100.0%  100.0%        1   0.00\n",
                                "Minutes             17.5    15.0    20.0\n",
                                "Relics               1.0       1       1\n",
                                "Coins left          17.5      15      20\n",
                                "bomb                   2  100.0%       3\n",
                                "won on floor 16, with bomb, fang\n",
                                NULL,
                            });
}

TEST(a_ranking_goes_by_wins_then_depth_then_score) {
    const Playthrough runs[] = {
        {.run.score = 9, .visit_count = 1, .path[0].id.depth = 2},
        {.run.score = 1, .visit_count = 1, .path[0].id.depth = 3},
        {.run.score = 2, .visit_count = 1, .path[0].id.depth = 3},
        {.run.status = STATUS_WON, .visit_count = 1, .path[0].id.depth = 1},
    };
    Comparison comparisons[] = {{.name = "a"}, {.name = "b"}, {.name = "c"}, {.name = "d"}};
    for (int i = 0; i < COUNT_OF(runs); i++) {
        comparison_add(&comparisons[i], &runs[0], &runs[i]);
    }
    comparisons_rank(comparisons, COUNT_OF(comparisons));
    for (int i = 0; i < COUNT_OF(runs); i++) {
        assert_int_equal(comparisons[i].name[0], "dcba"[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_reports_depths_causes_times_monsters_and_stalls),
        cmocka_unit_test(it_reports_won_runs_by_what_their_floors_were),
        cmocka_unit_test(a_ranking_goes_by_wins_then_depth_then_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
