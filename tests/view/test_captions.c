#include <string.h>

#include "../support/cmocka_all.h"
#include "../support/frames.h"
#include "../support/worlds.h"
#include "underheel/game/run.h"
#include "underheel/game/setup.h"

static Frames on_level(const char *text) {
    return frames_open(world_on_level(text, 1));
}

static int times_logged(const Frames *frames, const char *text) {
    int times = 0;
    for (int i = 0; i < scene_log_count(frames->scene); i++) {
        times += strcmp(scene_log_line(frames->scene, i), text) == 0 ? 1 : 0;
    }
    return times;
}

TEST(the_status_lines_give_the_run_and_the_kit) {
    Frames frames = on_level("name: Larder\ntorch: 80\n[map]\n#####\n#@$.#\n#####\n");
    setup_give(frames.world, frames.world->heroes, GEAR_CHALK);
    setup_give(frames.world, frames.world->heroes, GEAR_MAGNET);
    frames.world->heroes[0].hearts = 2;
    frames_hold(&frames, BUTTON_RIGHT, 20 * TICKS_PER_SECOND);
    assert_true(frames_show(&frames, " Larder   Hearts **-   $ 1   Score "));
    assert_true(frames_show(
        &frames, "Torch ======-- 60s\n f Boomerang ready   Hop ready   Magnet, Chalk\n"));
    assert_true(frames_show(&frames, "\n p pause  ? help\n"));
    frames_close(&frames);
}

TEST(a_narrow_screen_shows_no_label_without_its_value) {
    Frames frames = frames_open(world_in_dungeon(1, 1));
    frames.world->run.score = 12345;
    for (int columns = 20; columns <= SCREEN_COLUMNS; columns++) {
        canvas_resize(&frames.canvas, columns, SCREEN_ROWS);
        assert_int_equal(frames_show(&frames, "Score"), frames_show(&frames, "Score 12345"));
        assert_int_equal(frames_show(&frames, "Key:"), frames_show(&frames, "Key: strike R"));
        assert_true(columns < 40 || frames_show(&frames, "Key: strike R"));
    }
    frames_close(&frames);
}

TEST(a_monster_is_introduced_once_and_stays_in_the_legend) {
    const char *hint = monster_types[MONSTER_KNIGHT].hints[VIEW_TOP];
    Frames frames = on_level("########\n#@#k#k^#\n########\n");
    assert_true(frames_show(&frames, hint));
    frames_hold(&frames, 0, 30 * TICKS_PER_SECOND);
    assert_false(frames_show(&frames, hint));
    assert_true(frames_show(&frames, "\n k knight (back only)\n"));
    assert_int_equal(times_logged(&frames, hint), 1);
    frames_close(&frames);
}

TEST(a_strike_shows_its_score_for_a_moment) {
    Frames frames = on_level("view: side\n[map]\n#@#\n#.#\n#.#\n#r#\n###\n");
    while (frames.world->monster_count > 0) {
        frames_hold(&frames, 0, 1);
    }
    frames_hold(&frames, 0, 6);
    assert_true(frames_show(&frames, "+"));
    assert_true(frames_show(&frames, "Chain x1"));
    frames_hold(&frames, 0, TICKS_PER_SECOND);
    assert_false(frames_show(&frames, "+"));
    frames_close(&frames);
}

TEST(scores_in_one_place_do_not_overlap) {
    Frames frames = on_level("light: lit\n[map]\n########\n########\n#@.....#\n########\n");
    const Events events = {
        .count = 2,
        .all = {{.kind = EVENT_STRUCK, .at = tile_centre((Point){3, 2}), .amount = 1111},
                {.kind = EVENT_STRUCK, .at = tile_centre((Point){4, 2}), .amount = 2222}}};
    scene_observe(frames.scene, viewpoint_of(frames.world, 0), &events);
    assert_true(frames_show(&frames, "#+2222#"));
    assert_false(frames_show(&frames, "+1"));
    frames_close(&frames);
}

TEST(routine_news_waits_until_a_hint_has_been_read) {
    const char *hint = monster_types[MONSTER_KNIGHT].hints[VIEW_TOP];
    const Events events = {.count = 2, .all = {{.kind = EVENT_CHAIN_STEP}, {.kind = EVENT_CHEST}}};
    Frames frames = on_level("######\n#@#k##\n######\n");
    scene_observe(frames.scene, viewpoint_of(frames.world, 0), &events);
    assert_true(frames_show(&frames, hint));
    frames_hold(&frames, 0, (int)strlen(hint));
    scene_observe(frames.scene, viewpoint_of(frames.world, 0), &events);
    assert_true(frames_show(&frames, "The chest springs open."));
    frames_close(&frames);
}

TEST(a_ware_shows_its_price_and_warns_before_a_theft) {
    Frames frames = on_level("[map]\n#####\n#@..#\n#####\n[things]\nware fang 2,1 37\n");
    assert_true(frames_show(&frames, "###$37####"));
    assert_true(frames_show(&frames, "The fang costs $37, and you have $0."));
    frames_hold(&frames, BUTTON_ACT, 1);
    assert_true(frames_show(&frames, "e again steals the fang"));
    frames.world->run.coins = 37;
    assert_true(frames_show(&frames, "e buys the fang for $37."));
    frames_close(&frames);
}

TEST(the_cursor_names_only_what_the_hero_knows) {
    Frames frames = on_level("################\n#@^h#........z.#\n################\n");
    frames.extras.has_cursor = true;
    frames.extras.cursor_tile = (Point){2, 1};
    assert_true(frames_show(&frames, "Spikes: "));
    frames.extras.cursor_tile = (Point){3, 1};
    assert_true(frames_show(&frames, "Hedgehog, roaming. Weak side: flanks only."));
    frames.extras.cursor_tile = (Point){13, 1};
    assert_true(frames_show(&frames, "You have not seen this place."));
    frames_close(&frames);
}

TEST(a_boss_has_a_health_bar) {
    Frames frames = on_level("[map]\n@.......\n[things]\nboss Rat King 7,0\n");
    assert_true(frames_show(&frames, "Rat King ============ "));
    frames.world->monsters[0].hits = monster_types[MONSTER_RAT_KING].hits / 2;
    assert_true(frames_show(&frames, "Rat King ======------ "));
    frames_close(&frames);
}

TEST(the_banner_goes_when_the_monsters_start) {
    Frames frames = frames_open(world_in_dungeon(1, 1));
    assert_true(frames_show(&frames, zone_types[ZONE_CELLARS].motto));
    frames_hold(&frames, 0, ENTRY_STILL_TICKS);
    assert_false(frames_show(&frames, zone_types[ZONE_CELLARS].motto));
    frames_close(&frames);
}

TEST(a_levels_hint_stays_and_a_notice_replaces_the_message) {
    Frames frames = on_level("hint: Mind the gap.\n[map]\n####\n#@.#\n####\n");
    frames_hold(&frames, 0, 60 * TICKS_PER_SECOND);
    frames.extras.notice = "Paused.";
    assert_true(frames_show(&frames, "Mind the gap."));
    assert_true(frames_show(&frames, "\n Paused.\n p pause"));
    frames_close(&frames);
}

TEST(a_companion_goes_by_their_players_name_unless_another_has_it) {
    World *world = world_create();
    run_start(world, &(RunOptions){.seed = 1, .depth = 1, .companions = 1}, NULL);
    Frames frames = frames_open(world);
    const Events back = {.count = 1, .all = {{.kind = EVENT_CAME_BACK, .hero_index = 1}}};
    scene_set_member_names(frames.scene, "Ann, Bob");
    scene_observe(frames.scene, viewpoint_of(world, 0), &back);
    assert_int_equal(times_logged(&frames, "Bob is back."), 1);
    scene_set_member_names(frames.scene, "Bob, Bob");
    scene_observe(frames.scene, viewpoint_of(world, 0), &back);
    assert_int_equal(times_logged(&frames, "Hero 2 is back."), 1);
    frames_close(&frames);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_status_lines_give_the_run_and_the_kit),
        cmocka_unit_test(a_narrow_screen_shows_no_label_without_its_value),
        cmocka_unit_test(a_monster_is_introduced_once_and_stays_in_the_legend),
        cmocka_unit_test(a_strike_shows_its_score_for_a_moment),
        cmocka_unit_test(scores_in_one_place_do_not_overlap),
        cmocka_unit_test(routine_news_waits_until_a_hint_has_been_read),
        cmocka_unit_test(a_ware_shows_its_price_and_warns_before_a_theft),
        cmocka_unit_test(the_cursor_names_only_what_the_hero_knows),
        cmocka_unit_test(a_companion_goes_by_their_players_name_unless_another_has_it),
        cmocka_unit_test(a_boss_has_a_health_bar),
        cmocka_unit_test(the_banner_goes_when_the_monsters_start),
        cmocka_unit_test(a_levels_hint_stays_and_a_notice_replaces_the_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
