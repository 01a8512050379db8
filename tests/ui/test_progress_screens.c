// The menus that show what is locked, the record, a feat's announcement and the report.
#include <string.h>

#include "../support/cmocka_all.h"
#include "../support/session_rig.h"
#include "underheel/game/setup.h"

enum { SECRET_SEED = 987654321 };

typedef struct {
    Progress progress;
    int reads;
    bool hides_seed;
    RunRanking ranking;
} FakePlayer;

static bool read_progress(void *context, Progress *progress, Problem *problem) {
    (void)problem;
    FakePlayer *player = context;
    player->reads++;
    *progress = player->progress;
    return true;
}

static RunRanking run_ranking(void *context) {
    return ((const FakePlayer *)context)->ranking;
}

static bool run_hides_seed(void *context) {
    return ((const FakePlayer *)context)->hides_seed;
}

static uint64_t fresh_seed(void *context) {
    (void)context;
    return SECRET_SEED;
}

static SessionRig *open_for(FakePlayer *player) {
    return rig_open_with(&(Backend){.context = player,
                                    .read_progress = read_progress,
                                    .run_ranking = run_ranking,
                                    .run_hides_seed = run_hides_seed,
                                    .fresh_seed = fresh_seed});
}

static void assert_shows(SessionRig *rig, const char *text) {
    if (!rig_shows(rig, text)) {
        fail_msg("no \"%s\" in:\n%s", text, rig->text.bytes);
    }
}

static void draw_at_all_sizes(SessionRig *rig) {
    static const Point sizes[] = {{1, 1}, {9, 30}, {200, 2}, {40, 12}, {79, 23}, {160, 48}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        rig_screen(rig, sizes[i].x, sizes[i].y);
    }
}

static void leave_floor(SessionRig *rig) {
    World *world = rig_world(rig);
    world->floor.key = KEY_HELD;
    grid_put_tile(&world->grid, hero_tile(world->heroes), TILE_EXIT);
    session_step(rig->session, 0);
}

TEST(the_title_reads_no_progress_and_passes_over_locked_heroes) {
    FakePlayer player = {0};
    SessionRig *rig = open_for(&player);
    assert_shows(rig, "> New run");
    assert_int_equal(player.reads, 0);
    rig_type(rig, "h\r");
    assert_int_equal(rig_world(rig)->run.options.hero, HERO_ACROBAT);
    rig_close(rig);
}

TEST(what_is_locked_says_how_to_earn_it_and_does_not_start) {
    FakePlayer player = {.progress.open_difficulty = 2};
    SessionRig *rig = open_for(&player);
    rig_choose(rig, "Heroes & modes");
    draw_at_all_sizes(rig);
    rig_type(rig, "lll\r");
    assert_shows(rig, "The assassin is locked.");
    assert_shows(rig, feat_types[FEAT_OUT_OF_THE_CELLARS].how);
    rig_type(rig, "hhjlll\r");
    assert_shows(rig, "Rank 3 is locked.");
    assert_shows(rig, "Win at rank 2.");
    draw_at_all_sizes(rig);
    rig_type(rig, "h\r");
    assert_int_equal(rig_world(rig)->run.options.hero, HERO_MASON);
    assert_int_equal(rig_world(rig)->run.options.difficulty, 2);
    rig_close(rig);
}

TEST(a_short_mode_and_the_daily_have_no_rank) {
    FakePlayer player = {.progress.open_difficulty = 2};
    SessionRig *rig = open_for(&player);
    rig_choose(rig, "Heroes & modes");
    rig_type(rig, "jlkkl\033");
    assert_shows(rig, "< wanderer >   hunt");
    rig_choose(rig, "New run");
    assert_int_equal(rig_world(rig)->run.options.mode, MODE_HUNT);
    assert_int_equal(rig_world(rig)->run.options.difficulty, 0);
    session_show_title(rig->session);
    rig_choose(rig, "Daily");
    assert_int_equal(rig_world(rig)->run.options.mode, MODE_DUNGEON);
    assert_int_equal(rig_world(rig)->run.options.difficulty, 0);
    rig_close(rig);
}

TEST(the_record_has_three_pages) {
    FakePlayer player = {0};
    Deeds deeds = {.best_chain = 12};
    bit_set_add(deeds.feats, FEAT_LEAPFROG);
    bit_set_add(deeds.zones, ZONE_CELLARS);
    progress_add_run(&player.progress, &(RunOutcome){.depth = 3}, &deeds, "goat");
    SessionRig *rig = open_for(&player);
    rig_choose(rig, "Record");
    const char *const texts[] = {"goat", "[x] Leapfrog", "Monsters never look back"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        draw_at_all_sizes(rig);
        assert_shows(rig, texts[i]);
        rig_type(rig, "l");
    }
    assert_shows(rig, "1 run, 0 wins");
    rig_close(rig);
}

static bool announces_floor_5(FakePlayer *player) {
    SessionRig *rig = open_for(player);
    rig_type(rig, "\r");
    setup_enter_floor(rig_world(rig), (FloorId){.depth = 4});
    session_world_changed(rig->session);
    leave_floor(rig);
    const bool announces = rig_shows(rig, "Feat: Out of the Cellars");
    draw_at_all_sizes(rig);
    rig_world(rig)->heroes[0].invulnerable_ticks = 1000;
    for (int tick = 0; tick < 6 * TICKS_PER_SECOND; tick++) {
        session_step(rig->session, 0);
    }
    assert_false(rig_shows(rig, "Feat: Out of the Cellars"));
    rig_close(rig);
    return announces;
}

TEST(a_feat_is_announced_briefly_and_only_when_it_is_earned) {
    FakePlayer player = {.ranking = RANKING_UNRANKED};
    assert_false(announces_floor_5(&player));
    player.ranking = RANKING_RANKED;
    assert_true(announces_floor_5(&player));
    bit_set_add(player.progress.deeds.feats, FEAT_OUT_OF_THE_CELLARS);
    assert_false(announces_floor_5(&player));
}

static SessionRig *win_whole_run(FakePlayer *player) {
    SessionRig *rig = open_for(player);
    rig_type(rig, "\r");
    while (rig_world(rig)->run.status == STATUS_PLAYING) {
        leave_floor(rig);
    }
    rig_wait(rig, 1000);
    rig_type(rig, "\t");
    return rig;
}

TEST(the_report_of_a_whole_run_fits_80x24) {
    FakePlayer player = {.ranking = RANKING_RANKED};
    SessionRig *rig = win_whole_run(&player);
    const char *const texts[] = {
        " 1 cage",         "16 One Who Turns",
        "Cellars > ",      "Build   boomerang",
        "Rank 1 is open",  "\nUnderheel: the wanderer won\n[---- ---- ---- -----] ",
        "seed 987654321\n"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        assert_shows(rig, texts[i]);
    }
    draw_at_all_sizes(rig);
    assert_non_null(strstr(rig->text.bytes, feat_types[FEAT_DAYLIGHT].how));
    rig_close(rig);
}

TEST(a_secret_seed_is_in_no_result) {
    FakePlayer player = {.ranking = RANKING_RANKED, .hides_seed = true};
    SessionRig *rig = win_whole_run(&player);
    assert_shows(rig, "the wanderer won");
    assert_false(rig_shows(rig, "987654321"));
    assert_non_null(strstr(session_last_result(rig->session), "the wanderer won"));
    assert_null(strstr(session_last_result(rig->session), "987654321"));
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_title_reads_no_progress_and_passes_over_locked_heroes),
        cmocka_unit_test(what_is_locked_says_how_to_earn_it_and_does_not_start),
        cmocka_unit_test(a_short_mode_and_the_daily_have_no_rank),
        cmocka_unit_test(the_record_has_three_pages),
        cmocka_unit_test(a_feat_is_announced_briefly_and_only_when_it_is_earned),
        cmocka_unit_test(the_report_of_a_whole_run_fits_80x24),
        cmocka_unit_test(a_secret_seed_is_in_no_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
