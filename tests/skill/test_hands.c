// Keys go through the game's own controls, within the limits of a skill's hands.
#include "../support/cmocka_all.h"
#include "../support/worlds.h"
#include "skill/hands.h"
#include "skill/person.h"
#include "underheel/game/run.h"

enum { PLAY_TICKS = 600 };

typedef struct {
    int count;
    KeyPress all[PLAY_TICKS];
} Presses;

static Presses keys_of(SkillKind skill, World *world) {
    Presses presses = {0};
    Person *person = person_create((AutoplayerOptions){.skill = skill});
    Events events;
    world->run.single_level = true;
    while (world->run.status == STATUS_PLAYING && world->floor.tick < PLAY_TICKS) {
        const Command command = person_command(person, viewpoint_of(world, 0));
        const KeyPress *recent = person_keyboard(person)->recent;
        for (int i = KEYBOARD_MAX_KEYS_PER_SECOND - 1; i >= 0; i--) {
            if (recent[i].tick == world->floor.tick) {
                presses.all[presses.count++] = recent[i];
            }
        }
        run_step(world, commands_for(0, command), &events);
    }
    person_free(person);
    free(world);
    return presses;
}

TEST(no_second_has_more_keys_than_the_skill_allows) {
    for (SkillKind skill = SKILL_NOVICE; skill < SKILL_KIND_COUNT; skill++) {
        for (int depth = 1; depth <= 2; depth++) {
            const Presses keys = keys_of(skill, world_in_dungeon(1, depth));
            const int most = skill_types[skill].keys_per_second;
            assert_true(keys.count > most);
            for (int i = most; i < keys.count; i++) {
                assert_true(keys.all[i].tick - keys.all[i - most].tick >= TICKS_PER_SECOND);
            }
        }
    }
}

TEST(timing_errors_have_the_deviation_in_the_table) {
    enum { DRAWS = 10000, ROUNDING_VARIANCE = 10000 / 12 };
    for (SkillKind skill = SKILL_NOVICE; skill < SKILL_KIND_COUNT; skill++) {
        const int deviation = skill_types[skill].timing_error_centiticks;
        const int variance = deviation > 0 ? deviation * deviation + ROUNDING_VARIANCE : 0;
        Random random = {1};
        int sum = 0;
        int squares = 0;
        for (int i = 0; i < DRAWS; i++) {
            const int ticks = hands_draw_error_ticks(&random, deviation);
            sum += ticks;
            squares += ticks * ticks;
        }
        assert_true(abs(sum) < DRAWS / 10);
        assert_true(abs(squares - variance) <= variance / 20);
    }
}

TEST(a_corner_takes_one_key_and_that_comes_early) {
    enum { TICKS_TO_CORNER = 8 * RUN_TICKS_PER_TILE, SEEDS = 20 };
    const char *corner = "@..........\n"
                         "########.##\n"
                         "########.##\n"
                         "########>##\n";
    int64_t early_ticks = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const Presses keys = keys_of(SKILL_EXPERT, world_on_level(corner, seed));
        assert_int_equal(keys.count, 2);
        assert_int_equal(keys.all[0].action, ACTION_RIGHT);
        assert_int_equal(keys.all[1].action, ACTION_DOWN);
        early_ticks += keys.all[0].tick + TICKS_TO_CORNER - keys.all[1].tick;
    }
    assert_in_range(early_ticks, 2 * SEEDS, KEPT_TURN_TICKS / 2 * SEEDS);
}

TEST(the_masher_taps_space_three_times_a_second) {
    const Presses keys =
        keys_of(SKILL_MASHER, world_on_level("@.....................................>\n", 1));
    int taps = 0;
    for (int i = 0; i < keys.count; i++) {
        taps += keys.all[i].action == ACTION_JUMP && keys.all[i].tick >= TICKS_PER_SECOND &&
                keys.all[i].tick < 5 * (int64_t)TICKS_PER_SECOND;
    }
    assert_int_equal(taps, 4 * 3);
}

TEST(one_press_runs_on_and_halts_at_a_pit) {
    World *world = world_on_level("@..._.>\n", 1);
    const Viewpoint viewpoint = viewpoint_of(world, 0);
    const Bindings bindings = bindings_preset(LAYOUT_QWERTY);
    Keyboard keyboard = keyboard_start(&bindings, 1, viewpoint.hero);
    const int start_x = hero_tile(viewpoint.hero).x;
    Events events;
    assert_true(keyboard_press(&keyboard, viewpoint, (KeyPress){.action = ACTION_RIGHT}));
    assert_false(keyboard_press(&keyboard, viewpoint, (KeyPress){.action = ACTION_JUMP}));
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        run_step(world, commands_for(0, keyboard_command(&keyboard, viewpoint)), &events);
    }
    assert_int_equal(hero_tile(viewpoint.hero).x, start_x + 3);
    assert_int_equal(viewpoint.hero->hearts, START_HEARTS);
    free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_second_has_more_keys_than_the_skill_allows),
        cmocka_unit_test(timing_errors_have_the_deviation_in_the_table),
        cmocka_unit_test(a_corner_takes_one_key_and_that_comes_early),
        cmocka_unit_test(the_masher_taps_space_three_times_a_second),
        cmocka_unit_test(one_press_runs_on_and_halts_at_a_pit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
