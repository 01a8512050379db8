// Each mechanism, on a level that needs it and on one that is just too much for it.
#include "../support/cmocka_all.h"
#include "../support/proofs.h"
#include "../support/worlds.h"
#include "underheel/base/buffer.h"

static void assert_verdict(Verdict verdict, const char *text) {
    Level *level = level_from_text(text);
    Proof proof = prover_prove(level, PROVE_ROUTE);
    assert_int_equal(proof.verdict, verdict);
    if (verdict == VERDICT_FINISHABLE) {
        assert_route_wins(level, &proof);
    } else {
        assert_int_equal(proof.route_length, 0);
    }
    proof_free(&proof);
    free(level);
}

TEST(a_level_needs_an_exit) {
    assert_verdict(VERDICT_NO_EXIT, TOP "@..\n");
    assert_verdict(VERDICT_FINISHABLE, TOP "@\n[things]\nexit 0,0\n");
}

TEST(doors_open_and_walls_do_not) {
    assert_verdict(VERDICT_FINISHABLE, TOP "@+'+>\n");
    assert_verdict(VERDICT_FINISHABLE, SIDE "#####\n"
                                            "@.+.>\n"
                                            "#####\n");
    assert_verdict(VERDICT_EXIT_OUT_OF_REACH, TOP "@.#>\n");
    assert_verdict(VERDICT_EXIT_OUT_OF_REACH, TOP "@.%>\n");
}

TEST(the_key_comes_first) {
    assert_verdict(VERDICT_FINISHABLE, TOP "R..>.@\n");
    assert_verdict(VERDICT_FINISHABLE, SIDE "R....\n"
                                            "=....\n"
                                            ".....\n"
                                            ".....\n"
                                            "..@.>\n"
                                            "#####\n");
    assert_verdict(VERDICT_KEY_OUT_OF_REACH, TOP "R#.@.>\n");
    assert_verdict(VERDICT_KEY_OUT_OF_REACH, TOP "R__@.>\n");
    assert_verdict(VERDICT_EXIT_OUT_OF_REACH, TOP "R.@__>\n");
}

TEST(a_hop_clears_one_tile) {
    assert_verdict(VERDICT_FINISHABLE, TOP "@._.>\n");
    assert_verdict(VERDICT_FINISHABLE, TOP "@.^.>\n");
    assert_verdict(VERDICT_EXIT_OUT_OF_REACH, TOP "@.__.>\n");
    assert_verdict(VERDICT_EXIT_OUT_OF_REACH, TOP "@.^^.>\n");
}

TEST(the_hero_rests_between_hops) {
    assert_verdict(VERDICT_FINISHABLE, TOP "@_._.^>\n");
    // Turning to and fro on every tick outlasts the crumbling tile.
    assert_verdict(VERDICT_UNDECIDED, TOP "@_~_>\n");
    assert_verdict(VERDICT_FINISHABLE, TOP "@_~~~~~~~~~~~~~~~~~~~~_>\n");
}

TEST(a_spring_carries_over_pits) {
    assert_verdict(VERDICT_FINISHABLE, TOP "@*__.>\n");
    assert_verdict(VERDICT_FINISHABLE, TOP "@*___>\n");
    assert_verdict(VERDICT_EXIT_OUT_OF_REACH, TOP "@*____>\n");
}

TEST(trap_plates_are_avoided) {
    assert_verdict(VERDICT_FINISHABLE, TOP "@...>\n"
                                           "[things]\n"
                                           "dart plate 2,0 from 3,0\n");
    assert_verdict(VERDICT_EXIT_OUT_OF_REACH, TOP "@....>\n"
                                                  "[things]\n"
                                                  "dart plate 2,0 from 4,0\n"
                                                  "dart plate 3,0 from 4,0\n");
}

TEST(levers_raise_gates) {
    assert_verdict(VERDICT_FINISHABLE, TOP "...@...>\n"
                                           "[things]\n"
                                           "lever 0,0 opens 5,0 6,0\n");
    assert_verdict(VERDICT_FINISHABLE, TOP "....@....>\n"
                                           "[things]\n"
                                           "lever 5,0 opens 2,0\n"
                                           "lever 0,0 opens 7,0\n");
    assert_verdict(VERDICT_EXIT_OUT_OF_REACH, TOP "@.....>\n"
                                                  "[things]\n"
                                                  "lever 5,0 opens 2,0\n");
    assert_verdict(VERDICT_FINISHABLE, SIDE "######\n"
                                            "....##\n"
                                            "....##\n"
                                            "....##\n"
                                            "@....>\n"
                                            "######\n"
                                            "[things]\n"
                                            "lever 1,1 opens 4,4\n");
}

TEST(a_lever_beside_a_ware_is_pulled_from_its_own_side) {
    assert_verdict(VERDICT_FINISHABLE, TOP "@....>\n"
                                           "..####\n"
                                           "[things]\n"
                                           "ware bomb 1,0\n"
                                           "lever 1,1 opens 3,0\n");
}

// A corridor with a lever and its gate beside every other tile, and then `end`.
static void assert_verdict_with_many_levers(Verdict verdict, const char *end, const char *things) {
    enum { LEVERS = 24 };
    Buffer text = {0};
    buffer_format(&text, TOP "%*s\n@%*s%s\n.\n[things]\n%s", 2 * LEVERS, ".", 2 * LEVERS, ".", end,
                  things);
    for (int x = 0; x < 2 * LEVERS; x += 2) {
        buffer_format(&text, "lever %d,0 opens %d,2\n", x, x);
    }
    Level *level = level_from_text(text.bytes);
    Proof proof = prover_prove(level, PROVE_NO_SOFTLOCKS);
    assert_int_equal(proof.verdict, verdict);
    assert_false(proof.softlocks_undecided);
    if (verdict == VERDICT_FINISHABLE) {
        assert_route_wins(level, &proof);
    }
    proof_free(&proof);
    free(level);
    buffer_free(&text);
}

TEST(needless_levers_do_not_swamp_the_search) {
#define DOORWAY "tile wall 50,0\ntile wall 50,2\n"
    assert_verdict_with_many_levers(VERDICT_FINISHABLE, "..>", "");
    assert_verdict_with_many_levers(VERDICT_FINISHABLE, "...>", DOORWAY "lever 47,2 opens 50,1\n");
    assert_verdict_with_many_levers(VERDICT_EXIT_OUT_OF_REACH, "...>",
                                    DOORWAY "lever 52,0 opens 50,1\n");
}

TEST(a_cage_is_a_wall) {
    assert_verdict(VERDICT_EXIT_OUT_OF_REACH, TOP "@....>\n"
                                                  "[things]\n"
                                                  "cage plate 1,0 opens 3,0\n");
}

TEST(two_jumps_clear_a_gap) {
    assert_verdict(VERDICT_FINISHABLE, SIDE "@...........>\n"
                                            "##.........##\n");
    assert_verdict(VERDICT_EXIT_OUT_OF_REACH, SIDE "@...............>\n"
                                                   "##.............##\n");
}

TEST(two_jumps_clear_a_wall) {
    assert_verdict(VERDICT_FINISHABLE, SIDE ".....>\n"
                                            "....##\n"
                                            "....##\n"
                                            "....##\n"
                                            "....##\n"
                                            "....##\n"
                                            "@...##\n"
                                            "######\n");
    assert_verdict(VERDICT_EXIT_OUT_OF_REACH, SIDE ".....>\n"
                                                   "....##\n"
                                                   "....##\n"
                                                   "....##\n"
                                                   "....##\n"
                                                   "....##\n"
                                                   "....##\n"
                                                   "@...##\n"
                                                   "######\n");
}

TEST(a_spring_clears_a_higher_wall) {
    assert_verdict(VERDICT_FINISHABLE, SIDE ".....>\n"
                                            "....##\n"
                                            "....##\n"
                                            "....##\n"
                                            "....##\n"
                                            "....##\n"
                                            "....##\n"
                                            "....##\n"
                                            "....##\n"
                                            "@.*.##\n"
                                            "######\n");
}

TEST(platforms_hold_only_from_above) {
    assert_verdict(VERDICT_FINISHABLE, SIDE ">\n"
                                            "=\n"
                                            ".\n"
                                            ".\n"
                                            ".\n"
                                            "=\n"
                                            ".\n"
                                            ".\n"
                                            ".\n"
                                            "@\n"
                                            "#\n");
    assert_verdict(VERDICT_FINISHABLE, SIDE "@\n"
                                            "=\n"
                                            ".\n"
                                            ">\n"
                                            "#\n");
}

TEST(ladders_go_up_and_down) {
    assert_verdict(VERDICT_FINISHABLE, SIDE "#.>\n"
                                            "#|#\n"
                                            "#|#\n"
                                            "#|#\n"
                                            "#|#\n"
                                            "#|#\n"
                                            "#|#\n"
                                            "#|#\n"
                                            "#|#\n"
                                            "@|#\n"
                                            "###\n");
    assert_verdict(VERDICT_FINISHABLE, SIDE "@.#\n"
                                            "#|#\n"
                                            "#|>\n"
                                            "###\n");
}

TEST(spikes_are_jumped_where_there_is_room) {
    assert_verdict(VERDICT_FINISHABLE, SIDE "........\n"
                                            "........\n"
                                            "@.^^^^.>\n"
                                            "########\n");
    assert_verdict(VERDICT_EXIT_OUT_OF_REACH, SIDE "########\n"
                                                   "@.^^^^.>\n"
                                                   "########\n");
}

TEST(crumbling_tiles_are_a_bridge_and_a_way_down) {
    assert_verdict(VERDICT_FINISHABLE, SIDE "################\n"
                                            "@..............>\n"
                                            "#~~~~~~~~~~~~~~#\n");
    assert_verdict(VERDICT_FINISHABLE, SIDE "@..\n"
                                            "#~#\n"
                                            "#.#\n"
                                            "#~#\n"
                                            "#.>\n"
                                            "###\n");
}

TEST(a_bridge_grows_back) {
    assert_verdict(VERDICT_FINISHABLE, TOP "R.~~~~~~.@>\n");
    assert_verdict(VERDICT_FINISHABLE, SIDE "##################\n"
                                            "R...............@>\n"
                                            "##~~~~~~~~~~~~~###\n");
}

TEST(a_crumbling_ceiling_is_no_way_up) {
    assert_verdict(VERDICT_EXIT_OUT_OF_REACH, SIDE ".>.\n"
                                                   "#~#\n"
                                                   ".@.\n"
                                                   "###\n");
}

TEST(crumbling_tiles_do_not_hide_a_dead_end) {
    assert_verdict(VERDICT_EXIT_OUT_OF_REACH, TOP "@~~~~~~__>\n"
                                                  "~~~~~~~__.\n"
                                                  "~~~~~~~__.\n");
    assert_verdict(VERDICT_EXIT_OUT_OF_REACH, SIDE "@.......................>\n"
                                                   "#~~~~~~~~#.............##\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_needs_an_exit),
        cmocka_unit_test(doors_open_and_walls_do_not),
        cmocka_unit_test(the_key_comes_first),
        cmocka_unit_test(a_hop_clears_one_tile),
        cmocka_unit_test(the_hero_rests_between_hops),
        cmocka_unit_test(a_spring_carries_over_pits),
        cmocka_unit_test(trap_plates_are_avoided),
        cmocka_unit_test(levers_raise_gates),
        cmocka_unit_test(a_lever_beside_a_ware_is_pulled_from_its_own_side),
        cmocka_unit_test(needless_levers_do_not_swamp_the_search),
        cmocka_unit_test(a_cage_is_a_wall),
        cmocka_unit_test(two_jumps_clear_a_gap),
        cmocka_unit_test(two_jumps_clear_a_wall),
        cmocka_unit_test(a_spring_clears_a_higher_wall),
        cmocka_unit_test(platforms_hold_only_from_above),
        cmocka_unit_test(ladders_go_up_and_down),
        cmocka_unit_test(spikes_are_jumped_where_there_is_room),
        cmocka_unit_test(crumbling_tiles_are_a_bridge_and_a_way_down),
        cmocka_unit_test(a_bridge_grows_back),
        cmocka_unit_test(a_crumbling_ceiling_is_no_way_up),
        cmocka_unit_test(crumbling_tiles_do_not_hide_a_dead_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
