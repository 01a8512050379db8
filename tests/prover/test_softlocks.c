// Places that the hero can enter but not finish from.
#include "../support/cmocka_all.h"
#include "../support/proofs.h"
#include "../support/worlds.h"

static void assert_softlocks(int count, ProofDepth depth, const char *text) {
    Level *level = level_from_text(text);
    Proof proof = prover_prove(level, depth);
    assert_route_wins(level, &proof);
    assert_false(proof.softlocks_undecided);
    assert_int_equal(proof.softlock_count, count);
    assert_int_equal(proof_is_flawless(&proof), count == 0);
    proof_free(&proof);
    free(level);
}

TEST(a_pit_is_a_softlock_only_if_too_deep) {
    assert_softlocks(0, PROVE_NO_SOFTLOCKS,
                     SIDE ".......\n"
                          "@.....>\n"
                          "##..###\n"
                          "##..###\n"
                          "##..###\n"
                          "##..###\n"
                          "##..###\n"
                          "##..###\n"
                          "#######\n");
    assert_softlocks(2, PROVE_NO_SOFTLOCKS,
                     SIDE ".......\n"
                          "@.....>\n"
                          "##..###\n"
                          "##..###\n"
                          "##..###\n"
                          "##..###\n"
                          "##..###\n"
                          "##..###\n"
                          "##..###\n"
                          "#######\n");
    assert_softlocks(0, PROVE_NO_SOFTLOCKS,
                     SIDE ".......\n"
                          "@.....>\n"
                          "##..###\n"
                          "##..###\n"
                          "##..###\n"
                          "##..###\n"
                          "##..###\n"
                          "##..###\n"
                          "##..###\n"
                          "##.*###\n"
                          "#######\n");
}

TEST(falling_out_is_no_softlock) {
    assert_softlocks(0, PROVE_NO_SOFTLOCKS,
                     SIDE "@.....>\n"
                          "##..###\n");
    assert_softlocks(0, PROVE_NO_SOFTLOCKS,
                     SIDE "@.....>\n"
                          "##..###\n"
                          "##..###\n"
                          "##..###\n"
                          "##..###\n"
                          "##..###\n"
                          "##..###\n"
                          "##..###\n"
                          "##..###\n"
                          "##~~###\n");
    assert_softlocks(0, PROVE_NO_SOFTLOCKS,
                     TOP "@._.>\n"
                         "#___#\n");
}

TEST(a_ledge_to_which_every_fall_returns_is_a_softlock) {
    assert_softlocks(1, PROVE_NO_SOFTLOCKS,
                     SIDE "@.....>\n"
                          "##..###\n"
                          "##..###\n"
                          "##..###\n"
                          "##..###\n"
                          "##..###\n"
                          "##..###\n"
                          "##..###\n"
                          "##..###\n"
                          "###.###\n");
}

TEST(a_well_with_only_a_spring_is_a_softlock) {
    assert_softlocks(1, PROVE_NO_SOFTLOCKS,
                     SIDE "@..>\n"
                          "#.##\n"
                          "#.##\n"
                          "#.##\n"
                          "#.##\n"
                          "#.##\n"
                          "#.##\n"
                          "#.##\n"
                          "#.##\n"
                          "#.##\n"
                          "#.##\n"
                          "#.##\n"
                          "#.##\n"
                          "#.##\n"
                          "#.##\n"
                          "#.##\n"
                          "#.##\n"
                          "#*##\n"
                          "####\n");
}

TEST(a_way_out_over_spikes_is_a_way_out) {
    assert_softlocks(0, PROVE_NO_SOFTLOCKS, TOP "..^^*@>\n");
}

TEST(a_spring_may_go_one_way) {
    assert_softlocks(2, PROVE_NO_SOFTLOCKS, TOP "..__*@>\n");
}

TEST(a_crumbling_floor_closes_overhead) {
    assert_softlocks(3, PROVE_NO_SOFTLOCKS,
                     SIDE "@....>\n"
                          "##~###\n"
                          "#...##\n"
                          "######\n");
}

TEST(dropping_past_the_key_is_a_softlock) {
    assert_softlocks(3, PROVE_NO_SOFTLOCKS,
                     SIDE "R@.\n"
                          "##.\n"
                          "##.\n"
                          "##.\n"
                          "##.\n"
                          "##.\n"
                          "##.\n"
                          "##.\n"
                          "##.\n"
                          ">..\n"
                          "###\n");
}

TEST(dropping_past_a_lever_is_a_softlock) {
    assert_softlocks(1, PROVE_NO_SOFTLOCKS,
                     SIDE ".@..\n"
                          "###.\n"
                          "###.\n"
                          "###.\n"
                          "###.\n"
                          "###.\n"
                          "###.\n"
                          "###.\n"
                          "###.\n"
                          "#>..\n"
                          "####\n"
                          "[things]\n"
                          "lever 0,0 opens 2,9\n");
}

TEST(three_keys_on_an_open_screen_leave_no_doubt) {
#define AIR ".......................................\n"
#define LEDGES AIR AIR "..====....====....====....====....====.\n"
    assert_softlocks(0, PROVE_NO_SOFTLOCKS,
                     "event: three keys\n" SIDE "...R...............R................R..\n"
                     "..====....====....====....====....====.\n" LEDGES LEDGES LEDGES LEDGES LEDGES
                     "@.....................................>\n"
                     "#######################################\n");
}

TEST(gear_reaches_further) {
    assert_softlocks(0, PROVE_NO_SOFTLOCKS, TOP "..__.@>\n");
    assert_softlocks(2, PROVE_NO_SOFTLOCKS_WITH_GEAR, TOP "..__.@>\n");
    assert_softlocks(0, PROVE_NO_SOFTLOCKS_WITH_GEAR, TOP "..#_.@>\n");
}

TEST(a_bomb_opens_new_softlocks) {
    const char plugged_well[] = SIDE "@..>\n"
                                     "#%##\n"
                                     "#.##\n"
                                     "#.##\n"
                                     "#.##\n"
                                     "#.##\n"
                                     "#.##\n"
                                     "#.##\n"
                                     "#.##\n"
                                     "####\n";
    assert_softlocks(0, PROVE_NO_SOFTLOCKS, plugged_well);
    assert_softlocks(1, PROVE_NO_SOFTLOCKS_WITH_GEAR, plugged_well);
    assert_softlocks(0, PROVE_NO_SOFTLOCKS_WITH_GEAR, TOP "..%.@>\n");
}

TEST(places_say_where_the_hero_can_go) {
    Level *level = level_from_text(TOP ".__..@>.\n"
                                       "####.###\n"
                                       "####*###\n"
                                       "####_###\n"
                                       "####_###\n"
                                       "####.###\n");
    Proof proof = prover_prove(level, PROVE_NO_SOFTLOCKS);
    const Grid *grid = &level->grid;
    assert_int_equal(proof.cell_reach[grid_index(grid, (Point){0, 0})], CELL_UNREACHED);
    assert_int_equal(proof.cell_reach[grid_index(grid, (Point){3, 0})], CELL_REACHED);
    assert_int_equal(proof.cell_reach[grid_index(grid, (Point){7, 0})], CELL_UNREACHED);
    assert_int_equal(proof.cell_reach[grid_index(grid, (Point){4, 5})], CELL_SOFTLOCK);
    proof_free(&proof);
    free(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pit_is_a_softlock_only_if_too_deep),
        cmocka_unit_test(falling_out_is_no_softlock),
        cmocka_unit_test(a_ledge_to_which_every_fall_returns_is_a_softlock),
        cmocka_unit_test(a_well_with_only_a_spring_is_a_softlock),
        cmocka_unit_test(a_way_out_over_spikes_is_a_way_out),
        cmocka_unit_test(a_spring_may_go_one_way),
        cmocka_unit_test(a_crumbling_floor_closes_overhead),
        cmocka_unit_test(dropping_past_the_key_is_a_softlock),
        cmocka_unit_test(dropping_past_a_lever_is_a_softlock),
        cmocka_unit_test(three_keys_on_an_open_screen_leave_no_doubt),
        cmocka_unit_test(gear_reaches_further),
        cmocka_unit_test(a_bomb_opens_new_softlocks),
        cmocka_unit_test(places_say_where_the_hero_can_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
