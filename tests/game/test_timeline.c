// A follower of a timeline sees what the live world saw.
#include <stdlib.h>

#include "../support/cmocka_all.h"
#include "../support/worlds.h"
#include "underheel/bot/bot.h"
#include "underheel/game/run.h"
#include "underheel/game/timeline.h"

static void assert_same_events(const Events *a, const Events *b) {
    assert_int_equal(a->count, b->count);
    for (int i = 0; i < a->count; i++) {
        assert_int_equal(a->all[i].kind, b->all[i].kind);
        assert_int_equal(a->all[i].monster, b->all[i].monster);
        assert_true(point_equals(a->all[i].at, b->all[i].at));
    }
}

TEST(a_follower_gets_each_floor_and_its_events) {
    World *live = world_in_dungeon(3, 1);
    World *follower = world_create();
    Bot *bot = bot_create(0);
    Timeline timeline = {0};
    live->run.robbed_shop = true; // So that a keeper arrives with each floor.
    live->heroes[0].invulnerable_ticks = 10000;
    world_copy(follower, live);
    while (live->floor.id.depth < 2 && live->run.status == STATUS_PLAYING) {
        const Commands commands = commands_for(0, bot_command(bot, viewpoint_of(live, 0)));
        Events events;
        Events followed;
        run_step(live, commands, &events);
        timeline_add_tick(&timeline, commands, live);
        assert_true(timeline_step(&timeline, timeline.tick_count - 1, follower, &followed));
        assert_same_events(&events, &followed);
        assert_int_equal(world_hash(follower), world_hash(live));
    }
    assert_int_equal(timeline.keyframe_count, 1);
    timeline_clear(&timeline);
    bot_free(bot);
    free(follower);
    free(live);
}

TEST(a_keyframe_replaces_a_follower_that_differs) {
    World *live = world_on_level("#@...#\n", 1);
    World *follower = world_on_level("#@...#\n", 1);
    Timeline timeline = {0};
    Events events;
    follower->run.coins++;
    world_hold(live, BUTTON_RIGHT, 1);
    timeline_add_tick(&timeline, commands_for(0, BUTTON_RIGHT), live);
    timeline_add_keyframe(&timeline, live);
    assert_false(timeline_step(&timeline, 0, follower, &events));
    assert_int_equal(world_hash(follower), world_hash(live));
    timeline_clear(&timeline);
    free(follower);
    free(live);
}

static void assert_restores(const WorldImage *image, const World *world, World *other) {
    world_restore(other, image);
    assert_int_equal(world_hash(other), world_hash(world));
    for (int i = 0; i < world->grid.width * world->grid.height; i++) {
        const Cell a = world->grid.cells[i];
        const Cell b = other->grid.cells[i];
        assert_true(a.tile == b.tile && a.loot == b.loot && a.flags == b.flags &&
                    a.back == b.back && a.front == b.front);
    }
}

TEST(an_image_that_is_kept_again_has_every_cell_of_the_latest_world) {
    World *other = world_create();
    WorldImage *image = NULL;
    Random random = {5};
    for (int depth = 1; depth <= 2; depth++) {
        World *live = world_in_dungeon(3, depth);
        Command command = 0;
        for (int tick = 0; tick < 100; tick++) {
            command = restless_command(&random, command);
            world_hold(live, command, 1);
            image = world_keep_again(image, live);
            assert_restores(image, live, other);
        }
        grid_init(&live->grid, VIEW_TOP, 100, 10 * depth); // Longer than any one run.
        image = world_keep_again(image, live);
        WorldImage *copy = world_image_copy(image);
        assert_restores(copy, live, other);
        free(copy);
        free(live);
    }
    free(image);
    free(other);
}

TEST(an_image_seldom_moves_however_often_the_grid_changes) {
    World *live = world_in_dungeon(3, 1);
    WorldImage *image = world_keep(live);
    int moves = 0;
    for (int i = 0; i < 200; i++) {
        const Point tile = {i % 20 + 1, 1};
        grid_put_flag(&live->grid, tile, CELL_SLIME, i / 20 % 2 == 0);
        const uintptr_t address = (uintptr_t)image;
        image = world_keep_again(image, live);
        moves += (uintptr_t)image != address ? 1 : 0;
    }
    assert_in_range(moves, 0, 2);
    free(image);
    free(live);
}

TEST(the_recent_past_stays_short_and_plays_back_to_the_present) {
    enum { KEPT_TICKS = 50, TICKS = 3000 };
    World *live = world_in_dungeon(3, 1);
    World *past = world_create();
    Timeline recent = {0};
    Random random = {3};
    Command command = 0;
    Events events;
    live->heroes[0].invulnerable_ticks = 10000;
    for (int tick = 1; tick <= TICKS; tick++) {
        command = restless_command(&random, command);
        timeline_keep_recent(&recent, live, KEPT_TICKS);
        run_step(live, commands_for(0, command), &events);
        timeline_add_tick(&recent, commands_for(0, command), live);
        assert_in_range(recent.tick_count, int_min(tick, KEPT_TICKS), TICKS / 2);
        if (tick % 100 <= 1) {
            const int first = int_max(recent.tick_count - KEPT_TICKS, 0);
            timeline_seek(&recent, first, past);
            for (int now = first; now < recent.tick_count; now++) {
                assert_true(timeline_step(&recent, now, past, &events));
            }
            assert_int_equal(world_hash(past), world_hash(live));
        }
    }
    timeline_clear(&recent);
    free(past);
    free(live);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_follower_gets_each_floor_and_its_events),
        cmocka_unit_test(a_keyframe_replaces_a_follower_that_differs),
        cmocka_unit_test(an_image_that_is_kept_again_has_every_cell_of_the_latest_world),
        cmocka_unit_test(an_image_seldom_moves_however_often_the_grid_changes),
        cmocka_unit_test(the_recent_past_stays_short_and_plays_back_to_the_present),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
