// What `check` says of a level, held against real play: monsters, gear, hurts and any timing.
#include <string.h>

#include "../support/cmocka_all.h"
#include "../support/proofs.h"
#include "../support/worlds.h"
#include "underheel/check/check_result.h"
#include "underheel/game/run.h"
#include "underheel/level/level_text.h"

enum {
    USUAL_SEEDS = 40,
    WIDTH = 9,
    HEIGHT = 11,
    TRIES = 500,
    HOLDS_PER_TRY = 10,
    LONGEST_HOLD_TICKS = 7,
};

#define SHAFT "###############.##\n"
#define WALL_ROW "....##\n"
#define HIGH_WALL(foot)                                                                            \
    SIDE ".....>\n" WALL_ROW WALL_ROW WALL_ROW WALL_ROW WALL_ROW WALL_ROW foot "##\n######\n"

static void assert_wins(const Level *level, const CheckResult *result) {
    if (!result->trial.is_won) {
        assert_route_wins(level, &result->proof);
        return;
    }
    World *world = world_create();
    run_start(world,
              &(RunOptions){.seed = 1, .depth = 1, .no_monsters = !result->trial.has_monsters},
              level);
    for (int i = 0; i < result->proof.route_length; i++) {
        for (int tick = 0; tick < result->proof.route[i].ticks; tick++) {
            world_hold(world, route_step_command(result->proof.route[i], tick), 1);
        }
    }
    assert_int_equal(world->run.status, STATUS_WON);
    free(world);
}

static void assert_says(const char *expected, const char *text) {
    Level *level = level_from_text(text);
    CheckResult result = check_level(level, NULL);
    Buffer words = {0};
    check_result_describe(&result, "level", &words);
    if (strstr(words.bytes, expected) == NULL) {
        fail_msg("expected \"%s\" of\n%s\nbut got %s", expected, text, words.bytes);
    }
    if (result.trial.is_won) {
        assert_wins(level, &result);
    }
    buffer_free(&words);
    proof_free(&result.proof);
    free(level);
}

TEST(a_route_may_outrun_a_trap) {
    assert_says("ok",
                SIDE "#########\n@.......>\n#########\n[things]\nportcullis plate 2,1 drops 4,1");
    assert_says("by trial and error", TOP
                "@...........>\n[things]\ndart plate 2,0 from 12,0\ndart plate 3,0 from 12,0\n");
}

TEST(the_key_must_be_able_to_drop) {
    assert_says("FAILED: the key is on the reaper", TOP "@..>\n[things]\nmonster reaper 2,0 key");
    assert_says("FAILED: the key is on the Gaoler", TOP "@...>\n[things]\nboss Gaoler 2,0 key");
    assert_says("ok", TOP "@'..>\n[things]\nboss Gaoler 2,0 key");
    assert_says("UNDECIDED: the key's carrier falls", SIDE
                "@..............R.>\n" SHAFT SHAFT SHAFT SHAFT SHAFT SHAFT SHAFT SHAFT SHAFT SHAFT
                "##################");
}

TEST(what_may_open_the_way_is_named) {
    static const char *const cases[][2] = {
        {"by a cage plate,", TOP "@...>\n#####\nr....\n[things]\ncage plate 3,2 opens 2,0"},
        {"the bomb, which the search leaves out; a [solution] would prove it",
         TOP "@.%.>\n[things]\nprize bomb 1,0"},
        {"by a cage plate and the bomb,",
         TOP "@...%>\n######\nr.....\n[things]\ncage plate 3,2 opens 1,0\nprize bomb 3,0"},
        {"by the grapple,", TOP "@.____.>\n[things]\nware grapple 1,0"},
        {"by spring boots", TOP "@?__.>"},
        {"by the brick,", HIGH_WALL("@...") "[things]\nprize brick 1,7"},
        {"by a bomb beetle's blast,", TOP "@..o%>"},
        {"by the mirror,", TOP "@.___r.>\n[things]\nprize mirror 1,0\ntile pit 1,0"},
        {"by a cage plate,", TOP "@&...>\n[things]\ncage plate 2,0 opens 4,0"},
        {"by the powder horn", TOP "@.r.%>\n[things]\nprize powder horn 1,0"},

        {"by the brick,", SIDE
         "@...............>\n###.............#\n[things]\ntile shut gate 1,0\nprize brick 2,0"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_says(cases[i][0], cases[i][1]);
    }
}

TEST(a_win_by_trial_and_error_counts_and_says_what_it_took) {
    static const char *const cases[][2] = {
        {"and costs 1 heart", TOP "@.^^.>"},
        {"by trial and error", SIDE "######\n@....>\n#....#"},
        {"by trial and error\n", TOP "@....>\n[things]\nlever 1,0 opens 3,0\nprize bomb 1,0"},
        {"with the monsters in", HIGH_WALL("@..j")},
        {"with the monsters in",
         SIDE "#..^#~.*.@.~..\n#.##.**.~.##..\n#.*##~..*~*.>.\n..~R...~~.*#~#"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_says(cases[i][0], cases[i][1]);
    }
    assert_says("by losing a heart,", TOP "@^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^>");
}

// Runs right, and tries each pair of ticks to jump on, soon after `run_ticks`.
static bool is_won_by_two_jumps(const Level *level, int run_ticks) {
    enum { JUMP_TICKS = 24 };
    World *brink = world_create();
    World *world = world_create();
    run_start(brink, &(RunOptions){.depth = 1}, level);
    world_hold(brink, BUTTON_RIGHT, run_ticks);
    bool is_won = false;
    for (int pair = 0; pair < JUMP_TICKS * JUMP_TICKS && !is_won; pair++) {
        world_copy(world, brink);
        for (int tick = 0; tick < JUMP_TICKS; tick++) {
            const bool jumps = tick == pair / JUMP_TICKS || tick == pair % JUMP_TICKS;
            world_hold(world, BUTTON_RIGHT | (jumps ? BUTTON_JUMP : 0), 1);
        }
        is_won = world->run.status == STATUS_WON;
    }
    free(world);
    free(brink);
    return is_won;
}

// A long hall, and then a low tunnel whose gap no holds of 4 ticks can cross.
TEST(a_large_level_that_needs_a_perfect_jump_does_not_fail) {
    enum { HALL_WIDTH = 500, HALL_HEIGHT = 12 };
    Buffer text = {0};
    buffer_add_string(&text, SIDE);
    for (int y = 0; y < HALL_HEIGHT; y++) {
        buffer_format(&text, "%*s######\n", HALL_WIDTH, "");
    }
    buffer_format(&text, "@%*s>\n", HALL_WIDTH + 4, "");
    for (int x = 0; x <= HALL_WIDTH; x++) {
        buffer_add_string(&text, "#");
    }
    buffer_add_string(&text, "....#\n");
    Level *level = level_from_text(text.bytes);
    CheckResult result = check_level(level, NULL);
    assert_int_equal(result.proof.verdict, VERDICT_UNDECIDED);
    assert_true(is_won_by_two_jumps(level, HALL_WIDTH * RUN_TICKS_PER_TILE));
    proof_free(&result.proof);
    free(level);
    buffer_free(&text);
}

TEST(a_cancelled_check_does_no_search) {
    Level *level = level_from_text(HIGH_WALL("@..."));
    const atomic_bool is_cancelled = true;
    CheckResult result = check_level(level, &is_cancelled);
    assert_int_equal(result.proof.verdict, VERDICT_UNDECIDED);
    assert_true(result.proof.state_count < 10);
    proof_free(&result.proof);
    free(level);
}

TEST(what_cannot_help_leaves_a_failure) {
    assert_says("FAILED", TOP "@...>\n#####\nr#...\n[things]\ncage plate 3,2 opens 2,0");
    assert_says("FAILED", TOP "@.%..>\n[things]\nprize bomb 4,0");
    assert_says("FAILED", TOP "@.#.>\n[things]\nprize bomb 1,0");
    assert_says("FAILED", TOP "R#@.>");
    assert_says("FAILED", HIGH_WALL("@..."));
}

TEST(a_monster_is_no_help_until_the_hero_can_get_to_it) {
    // No hero can crack the tile that would drop the carrier, or pull the lever that would free it.
    assert_says("FAILED: the key", SIDE "###..\n#R#..\n#~#..\n...@>\n#####");
    assert_says("FAILED: the key", TOP "R...@>\n[things]\nlever 1,0 opens 3,0");
    // A strike would give a second hop, but it takes two to get to the rat.
    assert_says("FAILED: the exit", TOP "@__r>");
    assert_says("FAILED: the key", TOP "#R##\n@_.>");
}

TEST(a_tile_that_cannot_be_stood_on_never_crumbles) {
    assert_says("FAILED: the exit", SIDE "....@\n##*##\n>#~##\n...##\n#####");
    assert_says("ok", SIDE "....@\n##.##\n>#~##\n...##\n#####");
}

TEST(a_carrier_is_not_struck_from_under_its_ledge) {
    assert_says("FAILED: the key", SIDE "...#.#.###..#...\n.#####..#..R#.@.\n#..#.#..#....#..\n"
                                        ".....####..#..>#");
}

TEST(a_monster_that_drops_past_helps_only_a_hero_who_can_meet_it) {
    assert_says("FAILED: the exit", SIDE "R.>#..\n...#..\n...###\n.#..#.\n.@.#.#");
    assert_says("with the monsters in", SIDE "..>#..\n...#..\n...###\n.#..#.\nR@.#.#");
}

TEST(a_trial_keeps_to_its_budget) {
    enum { UNITS = 100000 };
    Level *level = level_from_text(TOP "@.#>");
    Budget budget = {.units_left = UNITS};
    StepList route = {0};
    assert_false(trial_play(level, &budget, &route).is_won);
    assert_true(budget_is_spent(&budget) && budget.units_left > -UNITS / 10);
    free(level);
}

TEST(a_route_waits_for_lava_to_drain) {
    Buffer text = {0};
    buffer_format(&text, "event: rising lava\n" TOP "@%100s\n", ".");
    for (int tile = 0; tile < 200; tile++) {
        buffer_add_string(&text, tile % 100 == 99 ? "#.\n" : "#");
    }
    buffer_format(&text, "%80s>%20s\n", "", ".");
    assert_says("ok", text.bytes);
    Level *level = level_from_text(text.bytes);
    CheckResult result = check_level(level, NULL);
    assert_route_wins(level, &result.proof);
    proof_free(&result.proof);
    free(level);
    buffer_free(&text);
}

static Point random_tile(Random *random) {
    const int x = random_below(random, WIDTH);
    return (Point){x, random_below(random, HEIGHT - 1)};
}

// It may not be a level: a monster or a thing can be on the start.
static void write_random_level(Buffer *text, Random *random) {
    static const char *const mixes[] = {"####..__^*~%+", "###%=|~^*.", "#_",
                                        "#####~",        "#_^?%",      "##_&-%"};
    static const char *const things[][2] = {
        {"prize bomb", ""},
        {"prize brick", ""},
        {"prize spring boots", ""},
        {"lever", "opens"},
        {"cage plate", "opens"},
        {"portcullis plate", "drops"},
        {"dart plate", "from"},
        {"monster rat", "key"},
        {"monster bat", ""},
        {"monster bomb beetle", ""},
        {"monster jelly", ""},
        {"monster archer", "key"},
        {"prize mirror", ""},
        {"prize feather", ""},
        {"prize powder horn", ""},
        {"prize barrel", ""},
        {"monster rat pair", ""},
        {"plate", "opens"},
        {"key", ""},
        {"prize magnet", ""},
    };
    const char *mix = mixes[random_below(random, COUNT_OF(mixes))];
    const int filled_percent = random_between(random, 30, 80);
    const Point start = random_tile(random);
    const int coins = int_max(random_between(random, -6, 3), 0);
    buffer_add_string(text, coins > 0 ? "goal: every coin\n" : "");
    buffer_add_string(text, random_percent(random, 50) ? SIDE : TOP);
    for (Point tile = {0}; tile.y < HEIGHT; tile.y++) {
        for (tile.x = 0; tile.x < WIDTH; tile.x++) {
            const int glyph = random_percent(random, filled_percent)
                                  ? mix[random_below(random, (int)strlen(mix))]
                                  : '.';
            const bool is_under_start = tile.x == start.x && tile.y == start.y + 1;
            buffer_format(text, "%c",
                          point_equals(tile, start) ? '@' : (is_under_start ? '#' : glyph));
        }
        buffer_add_string(text, "\n");
    }
    const Point exit = random_tile(random);
    buffer_format(text, "[things]\nexit %d,%d\n", exit.x, exit.y);
    for (int i = 0; i < coins; i++) {
        const Point tile = random_tile(random);
        buffer_format(text, "loot coin %d,%d\n", tile.x, tile.y);
    }
    for (int count = random_below(random, 4); count > 0; count--) {
        const char *const *thing = things[random_below(random, COUNT_OF(things))];
        const Point tile = random_tile(random);
        buffer_format(text, "%s %d,%d %s", thing[0], tile.x, tile.y, thing[1]);
        if (strlen(thing[1]) > strlen("key")) {
            const Point target = random_tile(random);
            buffer_format(text, " %d,%d", target.x, target.y);
        }
        buffer_add_string(text, "\n");
    }
}

// The healthiest world yet seen with the hero in each tile, with the exit locked and open.
typedef struct {
    World *worlds[2 * WIDTH * HEIGHT];
    int used[2 * WIDTH * HEIGHT];
    int used_count;
} Archive;

static void archive_add(Archive *archive, const World *world) {
    if (!grid_contains(&world->grid, hero_tile(world->heroes)) ||
        world->run.status != STATUS_PLAYING) {
        return;
    }
    const int slot =
        2 * grid_index(&world->grid, hero_tile(world->heroes)) + !exit_is_locked(world);
    if (archive->worlds[slot] == NULL) {
        archive->worlds[slot] = world_create();
        archive->used[archive->used_count++] = slot;
    } else if (archive->worlds[slot]->heroes[0].hearts > world->heroes[0].hearts) {
        return;
    }
    world_copy(archive->worlds[slot], world);
}

// Random play, begun again and again from the places that it has reached.
static bool is_won_by_exploring(const Level *level, Random *random) {
    Archive archive = {0};
    World *world = world_create();
    run_start(world, &(RunOptions){.seed = 1, .depth = 1}, level);
    archive_add(&archive, world);
    for (int try = 0; try < TRIES && world->run.status != STATUS_WON; try++) {
        world_copy(world, archive.worlds[archive.used[random_below(random, archive.used_count)]]);
        for (int i = 0; i < HOLDS_PER_TRY; i++) {
            const Command command = (Command)random_below(random, 1 << BUTTON_COUNT);
            world_hold(world, command, random_between(random, 1, LONGEST_HOLD_TICKS));
            archive_add(&archive, world);
        }
    }
    const bool is_won = world->run.status == STATUS_WON;
    for (int i = 0; i < archive.used_count; i++) {
        free(archive.worlds[archive.used[i]]);
    }
    free(world);
    return is_won;
}

TEST(a_random_level_that_passes_is_won_and_one_that_fails_is_not) {
    const uint64_t seed_count = seed_count_or(USUAL_SEEDS);
    Level *level = level_create();
    Buffer text = {0};
    uint64_t passed = 0;
    uint64_t failed = 0;
    for (uint64_t seed = 0; seed < seed_count; seed++) {
        Random random = random_stream(seed, STREAM_LAYOUT, 0, 0);
        Problem problem;
        do {
            buffer_clear(&text);
            write_random_level(&text, &random);
        } while (!level_parse(level, buffer_text(&text), &problem));
        CheckResult result = check_level(level, NULL);
        if (result.proof.verdict == VERDICT_FINISHABLE) {
            assert_wins(level, &result);
            passed++;
        } else if (result.proof.verdict != VERDICT_UNDECIDED) {
            failed++;
            if (is_won_by_exploring(level, &random)) {
                fail_msg("this level fails, yet it can be won:\n%s", text.bytes);
            }
        }
        proof_free(&result.proof);
    }
    assert_true(passed > seed_count / 4 && failed > seed_count / 10);
    buffer_free(&text);
    free(level);
}

TEST(a_fork_needs_a_way_to_each_exit) {
    assert_says("ok", "fork: 0,0\n" TOP ">.@.>");
    assert_says("FAILED: the exit at 0,0", "fork: 0,0\n" TOP ">#@.>");
    assert_says("FAILED: the exit at 4,0", "fork: 0,0\n" TOP ">.@#>");
    assert_says("FAILED: the exit at 3,0", "fork: 3,0\n" TOP "@.>>");
    assert_says("ok", "fork: 0,0\n" TOP ">R>.@");
    assert_says("by the bomb,", "fork: 0,0\n" TOP ">%@.>\n[things]\nprize powder keg 3,0");
}

TEST(every_key_is_needed) {
    assert_says("ok", "event: three keys\n" TOP "R.@.R.>.R");
    assert_says("FAILED: the key at 8,0", "event: three keys\n" TOP "R.@.R.>#R");
    assert_says("FAILED: the key is on the reaper",
                "event: three keys\n" TOP "R.@..>\n[things]\nmonster reaper 4,0 key");
}

TEST(only_a_heel_takes_a_key) {
    assert_says("FAILED: the key at 0,0", TOP "R____@>");
    assert_says("FAILED: the key at 0,0", TOP "R..____@>\n[things]\ntile spikes 1,0");
    assert_says("with the monsters in", SIDE "R#@>\n.###");
    assert_says("with the monsters in", SIDE "#######\n@..K..>\n#######");
    assert_says("ok", SIDE "####.##\n@..K..>\n#######");
    assert_says("ok", SIDE "#######\n@..H..>\n#######");
}

TEST(a_loose_key_and_a_plate_are_proved) {
    static const char *const cases[][2] = {
        {"ok", TOP "(.@.>"},
        {"ok", SIDE "(....\n.....\n..@.>\n#####"},
        {"ok", "event: three keys\n" TOP "(.@.R.>.("},
        {"FAILED: the key at 0,0", TOP "(#@.>"},
        {"FAILED: the key at 5,0",
         SIDE ".....(\n" WALL_ROW WALL_ROW WALL_ROW WALL_ROW WALL_ROW WALL_ROW "@>..##\n######"},
        {"ok, finishable in 24 ticks\n", TOP "..@.>\n[things]\nplate 0,0 opens 3,0"},
        {"ok", SIDE "#####\n.@..>\n#####\n[things]\nplate 0,1 opens 3,1"},
        {"FAILED: the exit", TOP "@...>\n[things]\nplate 3,0 opens 2,0"},
        {"with the monsters in", TOP "@...>\n#####\nr....\n[things]\nplate 3,2 opens 2,0"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_says(cases[i][0], cases[i][1]);
    }
}

#define COINS "goal: every coin\n"
#define MONSTERS "goal: every monster\n"

TEST(a_goal_is_proved_only_if_it_is_met) {
    static const char *const cases[][2] = {
        {"ok", COINS TOP "$.@.>.$"},
        {"ok", COINS TOP "$.@.(.$"},
        {"ok", "fork: 0,0\n" COINS TOP ">.@.$.>"},
        {"ok", COINS SIDE ".$...$\n......\n@..$..\n###.##"},
        {"FAILED: the coin at 0,0", COINS TOP "$#@.$>"},
        {"FAILED: the coin at 0,0", COINS TOP "$#.\n#@>"},
        {"FAILED: the exit", COINS TOP "$.@#>"},
        {"FAILED: the coin at 5,0", COINS SIDE
         ".....$\n" WALL_ROW WALL_ROW WALL_ROW WALL_ROW WALL_ROW WALL_ROW WALL_ROW WALL_ROW
         "@$..##\n######"},
        {"by the magnet", COINS TOP "$#@.>\n[things]\nprize magnet 3,0"},
        {"by the bomb", COINS TOP "$%..@.>\n[things]\nprize bomb 5,0"},
        {"with the monsters in", MONSTERS TOP "@...r..>"},
        {"with the monsters in", MONSTERS SIDE "......\n......\n@...r.\n######"},
        {"UNDECIDED: the goal is every monster", MONSTERS TOP "@.>#r"},
        {"FAILED: the exit", MONSTERS TOP "@..r#>"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_says(cases[i][0], cases[i][1]);
    }
}

// The nearest coins are down a drop with no way back, so the far one must come first.
TEST(coins_are_put_in_an_order_that_works) {
    Level *level = level_from_text(COINS SIDE "$....................@.\n######################.\n"
                                              "######################$\n######################.\n"
                                              "######################.\n######################.\n"
                                              "######################.\n######################.\n"
                                              "######################.\n###################>.$$\n"
                                              "#######################");
    Proof proof = prover_prove(level, PROVE_ROUTE);
    assert_int_equal(proof.verdict, VERDICT_FINISHABLE);
    assert_route_wins(level, &proof);
    proof_free(&proof);
    free(level);
}

TEST(a_platform_may_bring_a_key) {
    assert_says("ok", SIDE
                "(........\n.........\n.........\n.........\n.........\n.........\n.........\n....."
                "....\n.........\n.@..>....\n#########\n[things]\nlift 0,1 to 0,9 width 1");
    assert_says("FAILED: the exit",
                SIDE "(...#.\n....#.\n...@#>\n######\n[things]\nlift 0,1 to 0,2 width 1");
}

TEST(a_route_waits_for_fire) {
    assert_says("ok, finishable in 1", TOP "@...................\"\"\".>");
    assert_says(
        "ok, finishable in 1",
        SIDE "#########################\n@...................\"\"\".>\n#########################");
    assert_says("ok", "event: tremor\n" TOP "@~~.~~.~~.>");
    assert_says("ok", "event: tremor\n" TOP "@........................................>");
    assert_says("by trial and error, and costs",
                TOP "@\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\"\">");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_route_may_outrun_a_trap),
        cmocka_unit_test(the_key_must_be_able_to_drop),
        cmocka_unit_test(what_may_open_the_way_is_named),
        cmocka_unit_test(a_win_by_trial_and_error_counts_and_says_what_it_took),
        cmocka_unit_test(a_large_level_that_needs_a_perfect_jump_does_not_fail),
        cmocka_unit_test(a_cancelled_check_does_no_search),
        cmocka_unit_test(what_cannot_help_leaves_a_failure),
        cmocka_unit_test(a_random_level_that_passes_is_won_and_one_that_fails_is_not),
        cmocka_unit_test(a_fork_needs_a_way_to_each_exit),
        cmocka_unit_test(every_key_is_needed),
        cmocka_unit_test(only_a_heel_takes_a_key),
        cmocka_unit_test(a_loose_key_and_a_plate_are_proved),
        cmocka_unit_test(a_goal_is_proved_only_if_it_is_met),
        cmocka_unit_test(coins_are_put_in_an_order_that_works),
        cmocka_unit_test(a_monster_is_no_help_until_the_hero_can_get_to_it),
        cmocka_unit_test(a_platform_may_bring_a_key),
        cmocka_unit_test(a_tile_that_cannot_be_stood_on_never_crumbles),
        cmocka_unit_test(a_carrier_is_not_struck_from_under_its_ledge),
        cmocka_unit_test(a_monster_that_drops_past_helps_only_a_hero_who_can_meet_it),
        cmocka_unit_test(a_trial_keeps_to_its_budget),
        cmocka_unit_test(a_route_waits_for_fire),
        cmocka_unit_test(a_route_waits_for_lava_to_drain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
