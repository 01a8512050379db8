// A skill knows only what it could see and attends to. Each test plays twins, shows one of them an
// altered copy of the world, and finds the first tick on which their commands differ.
#include "../support/cmocka_all.h"
#include "../support/worlds.h"
#include "underheel/base/array.h"
#include "underheel/game/run.h"
#include "underheel/game/setup.h"
#include "underheel/skill/autoplayer.h"

enum {
    NEVER = -1,
    PLAY_TICKS = 300,
    AMBUSH_TICK = 40,
    // No screen that holds the hero shows this far.
    OFF_SCREEN_ROWS = 19,
};

static int first_difference(AutoplayerOptions options, World *world, void (*alter)(World *copy)) {
    Autoplayer *twins[] = {autoplayer_create(options), autoplayer_create(options)};
    World *copy = world_create();
    Events events;
    int found = NEVER;
    world->run.single_level = true;
    for (int tick = 0; tick < PLAY_TICKS && found == NEVER; tick++) {
        world_copy(copy, world);
        alter(copy);
        const Command command = autoplayer_command(twins[0], viewpoint_of(world, 0));
        found = autoplayer_command(twins[1], viewpoint_of(copy, 0)) == command ? NEVER : tick;
        run_step(world, commands_for(0, command), &events);
    }
    autoplayer_free(twins[0]);
    autoplayer_free(twins[1]);
    free(copy);
    free(world);
    return found;
}

static bool notices(SkillKind skill, int depth, void (*alter)(World *copy)) {
    return first_difference((AutoplayerOptions){.skill = skill}, world_in_dungeon(1, depth),
                            alter) != NEVER;
}

// Keeps the carrier and the nearest few. Ties are kept too.
static void keep_nearest(World *world, int count) {
    const Point eye = hero_body(world->heroes)->at;
    int units[MONSTERS_MAX];
    for (int i = 0; i < world->monster_count; i++) {
        const Monster *monster = &world->monsters[i];
        units[i] = monster->carries_key ? INT32_MAX : point_walking_distance(monster->body.at, eye);
    }
    int kept = 0;
    for (int i = 0; i < world->monster_count; i++) {
        int nearer = 0;
        for (int other = 0; other < world->monster_count; other++) {
            nearer += units[other] < units[i] - TILE_UNITS;
        }
        if (world->monsters[i].carries_key || nearer < count) {
            world->monsters[kept++] = world->monsters[i];
        }
    }
    world->monster_count = kept;
}

static void keep_only_the_carrier(World *world) {
    keep_nearest(world, 0);
    world->object_count = 0;
}

static void keep_two(World *world) {
    keep_nearest(world, 2);
}

static void scramble_what_is_hidden(World *world) {
    for (int i = 0; i < world->monster_count; i++) {
        Monster *monster = &world->monsters[i];
        monster->random.state += (uint64_t)world->floor.tick;
        const int rows = abs(body_tile(&monster->body).y - hero_tile(world->heroes).y);
        monster->kind =
            rows >= OFF_SCREEN_ROWS && !monster->carries_key ? MONSTER_REAPER : monster->kind;
    }
}

// Each a little further through the half tile that it is crossing.
static void nudge_monsters(World *world) {
    for (int i = 0; i < world->monster_count; i++) {
        Body *body = &world->monsters[i].body;
        const int units = body_units_to_centre(body) % HALF_TILE_UNITS;
        body->at = point_step(body->at, body->facing, units > 1 ? 1 : 0);
    }
}

static void change_the_seed(World *world) {
    world->run.options.seed++;
}

static void spring_ambush(World *world) {
    Problem problem;
    if (world->floor.tick >= AMBUSH_TICK) {
        const Point tile = point_step(hero_tile(world->heroes), DIRECTION_RIGHT, 6);
        assert_true(setup_spawn(world, (Spawn){.kind = MONSTER_KNIGHT, .tile = tile}, &problem));
        world->monsters[0].body.facing = DIRECTION_LEFT;
        world->monsters[0].has_moved = true;
        world->monsters[0].still_ticks = 0;
    }
}

TEST(the_masher_looks_at_no_monster_but_the_carrier) {
    const int depths[] = {1, 2, 7, 10, 15};
    for (int i = 0; i < COUNT_OF(depths); i++) {
        assert_false(notices(SKILL_MASHER, depths[i], keep_only_the_carrier));
    }
    assert_true(notices(SKILL_NOVICE, 15, keep_only_the_carrier));
}

TEST(a_novice_attends_to_two_monsters_and_an_expert_to_more) {
    const char *crowd = "[map]\n"
                        "rr#rr#rr#rr#rr#rr#rr\n"
                        "rr#rr#rr#rr#rr#rr#rr\n"
                        "####################\n"
                        "@..........k.......>\n";
    assert_int_equal(first_difference((AutoplayerOptions){.skill = SKILL_NOVICE},
                                      world_on_level(crowd, 1), keep_two),
                     NEVER);
    assert_int_not_equal(first_difference((AutoplayerOptions){.skill = SKILL_EXPERT},
                                          world_on_level(crowd, 1), keep_two),
                         NEVER);
}

TEST(hidden_things_and_parts_of_a_half_tile_change_no_key) {
    for (int depth = 1; depth <= 2; depth++) {
        assert_false(notices(SKILL_EXPERT, depth, scramble_what_is_hidden));
        assert_false(notices(SKILL_EXPERT, depth, nudge_monsters));
    }
}

TEST(its_errors_follow_from_the_seed) {
    assert_true(notices(SKILL_REGULAR, 1, change_the_seed));
    assert_false(notices(SKILL_MASHER, 1, change_the_seed));
}

TEST(it_answers_a_monster_only_after_its_reaction_time) {
    enum { MOST_ERROR_TICKS = 3 };
    const char *corridor = "@..............................................................>\n";
    for (int ticks = 4; ticks <= 12; ticks += 4) {
        const AutoplayerOptions options = {
            .skill = SKILL_EXPERT, .has_reaction = true, .reaction_ticks = ticks};
        const int tick = first_difference(options, world_on_level(corridor, 1), spring_ambush);
        assert_in_range(tick, AMBUSH_TICK + ticks - MOST_ERROR_TICKS,
                        AMBUSH_TICK + TICKS_PER_SECOND);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_masher_looks_at_no_monster_but_the_carrier),
        cmocka_unit_test(a_novice_attends_to_two_monsters_and_an_expert_to_more),
        cmocka_unit_test(hidden_things_and_parts_of_a_half_tile_change_no_key),
        cmocka_unit_test(its_errors_follow_from_the_seed),
        cmocka_unit_test(it_answers_a_monster_only_after_its_reaction_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
