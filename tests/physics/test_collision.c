#include "../support/cmocka_all.h"
#include "../support/worlds.h"
#include "underheel/physics/collision.h"

static Body moving(Point was, Point at, Direction facing) {
    return (Body){
        .at = at, .was = was, .half = {BODY_HALF_UNITS, BODY_HALF_UNITS}, .facing = facing};
}

TEST(the_hero_strikes_only_a_weak_side) {
    const Sides sides[] = {SIDE_FRONT, SIDE_FLANKS, SIDE_BACK, SIDE_FLANKS};
    for (Direction facing = 0; facing < DIRECTION_COUNT; facing++) {
        const Body monster = moving((Point){0, 0}, (Point){0, 0}, facing);
        for (Direction turn = 0; turn < DIRECTION_COUNT; turn++) {
            const Direction from = (Direction)((facing + turn) % DIRECTION_COUNT);
            const Body far =
                moving(direction_offset(from, 240), direction_offset(from, 180), facing);
            const Body near = moving(far.at, direction_offset(from, 120), facing);
            assert_int_equal(collide(&far, &monster, sides[turn]), CONTACT_APART);
            assert_int_equal(collide(&near, &monster, sides[turn]), CONTACT_HERO_STRIKES);
            assert_int_equal(
                collide(&near, &monster, (SIDE_FRONT | SIDE_BACK | SIDE_FLANKS) & ~sides[turn]),
                CONTACT_HERO_IS_HIT);
        }
    }
}

TEST(bodies_that_swap_tiles_have_met) {
    const Body hero = moving((Point){120, 120}, (Point){360, 120}, DIRECTION_RIGHT);
    const Body monster = moving(hero.at, hero.was, DIRECTION_LEFT);
    assert_int_equal(collide(&hero, &monster, SIDE_BACK | SIDE_FLANKS), CONTACT_HERO_IS_HIT);
}

TEST(a_stomp_may_start_five_sixteenths_of_a_tile_deep) {
    const Body monster = moving((Point){0, 0}, (Point){0, 0}, DIRECTION_LEFT);
    const Body in_time = moving((Point){200, -180 + 75}, (Point){140, -50}, DIRECTION_LEFT);
    const Body too_low = moving((Point){200, -180 + 76}, (Point){140, -50}, DIRECTION_LEFT);
    const Body rising = moving((Point){200, -150}, (Point){140, -160}, DIRECTION_LEFT);
    assert_int_equal(collide(&in_time, &monster, SIDE_TOP), CONTACT_HERO_STRIKES);
    assert_int_equal(collide(&too_low, &monster, SIDE_TOP), CONTACT_HERO_IS_HIT);
    assert_int_equal(collide(&rising, &monster, SIDE_TOP), CONTACT_HERO_IS_HIT);
}

TEST(check_fall_sees_pits_and_ledges) {
    Level *top = level_from_text("._@..\n");
    Level *side = level_from_text("view: side\n[map]\n..@..\n..##.\n");
    const Level *const levels[] = {top, side};
    for (int i = 0; i < 2; i++) {
        const Point start = levels[i]->info.start_tile;
        assert_true(
            check_fall(&levels[i]->grid, point_step(start, DIRECTION_LEFT, 1), BLOCKS_HERO));
        assert_false(
            check_fall(&levels[i]->grid, point_step(start, DIRECTION_RIGHT, 1), BLOCKS_HERO));
    }
    free(top);
    free(side);
}

// The slow way: a unit at a time.
static Point creep(const Grid *grid, Body body, Point offset) {
    const Point steps[] = {{int_sign(offset.x), 0}, {0, int_sign(offset.y)}};
    const int distances[] = {abs(offset.x), abs(offset.y)};
    for (int axis = 0; axis < 2; axis++) {
        for (int i = 0; i < distances[axis]; i++) {
            Body next = body;
            next.at = point_add(body.at, steps[axis]);
            body = box_touches(grid, &next, TILE_IS_SOLID) ? body : next;
        }
    }
    return body.at;
}

TEST(a_box_of_any_size_stops_at_the_first_wall) {
    Level *level = level_create();
    Random random = {2027};
    int stops = 0;
    for (int round = 0; round < 600; round++) {
        level_init(level, VIEW_TOP, 16, 16);
        for (int wall = 0; wall < 12; wall++) {
            grid_put_tile(&level->grid,
                          (Point){random_below(&random, 16), random_below(&random, 16)}, TILE_WALL);
        }
        const Body body = {
            .at = {random_below(&random, 3840), random_below(&random, 3840)},
            .half = {random_between(&random, 1, 400), random_between(&random, 1, 400)}};
        const Point offset = {random_between(&random, -900, 900),
                              random_between(&random, -900, 900)};
        if (!box_touches(&level->grid, &body, TILE_IS_SOLID)) {
            const Sweep sweep = sweep_box(&level->grid, &body, offset, TILE_IS_SOLID);
            assert_true(point_equals(sweep.at, creep(&level->grid, body, offset)));
            stops += sweep.stopped_x || sweep.stopped_y ? 1 : 0;
        }
    }
    assert_true(stops > 100);
    free(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hero_strikes_only_a_weak_side),
        cmocka_unit_test(bodies_that_swap_tiles_have_met),
        cmocka_unit_test(a_stomp_may_start_five_sixteenths_of_a_tile_deep),
        cmocka_unit_test(check_fall_sees_pits_and_ledges),
        cmocka_unit_test(a_box_of_any_size_stops_at_the_first_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
