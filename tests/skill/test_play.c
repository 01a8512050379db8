// What each skill can do.
#include "../support/cmocka_all.h"
#include "../support/worlds.h"
#include "underheel/base/array.h"
#include "underheel/game/run.h"
#include "underheel/level/bundle.h"
#include "underheel/skill/autoplayer.h"

enum { MOST_TICKS = 5 * 60 * TICKS_PER_SECOND };

// Plays one floor to its end, with hearts to spare, and returns how many were lost.
static int hearts_lost(SkillKind skill, World *world, const char *name) {
    Autoplayer *player = autoplayer_create((AutoplayerOptions){.skill = skill});
    Events events;
    world->run.single_level = true;
    world->heroes[0].hearts = world->heroes[0].max_hearts = MAX_HEARTS;
    int count = 0;
    while (world->run.status == STATUS_PLAYING && world->floor.tick < MOST_TICKS) {
        run_step(world, commands_for(0, autoplayer_command(player, viewpoint_of(world, 0))),
                 &events);
        for (int i = 0; i < events.count; i++) {
            count += events.all[i].kind == EVENT_HURT;
        }
    }
    // With no gear, any but an expert may well die deep in the dungeon. None may stall.
    const bool may_die = skill != SKILL_EXPERT && world->floor.id.depth > 1;
    if (world->run.status != STATUS_WON && !(may_die && world->run.status == STATUS_DEAD)) {
        fail_msg("%s: the %s is %s", name, skill_types[skill].name, status_name(world->run.status));
    }
    autoplayer_free(player);
    free(world);
    return count;
}

static void assert_finishes(SkillKind skill, const char *folder_name) {
    const BundledFolder folder = bundle_folder(folder_name);
    assert_true(folder.count > 0);
    for (const BundledFile *file = folder.files; file < folder.files + folder.count; file++) {
        if (!is_puzzle(file)) {
            hearts_lost(skill, world_on_level(file->text.start, 1), file->name);
        }
    }
}

TEST(a_novice_finishes_the_tutorial) {
    assert_finishes(SKILL_NOVICE, "tutorial");
}

TEST(an_expert_finishes_the_challenges_and_beats_every_boss) {
    assert_finishes(SKILL_EXPERT, "challenges");
    for (int i = 0; i < LAIR_SAMPLE_COUNT; i++) {
        World *world = world_in_lair(i);
        hearts_lost(SKILL_EXPERT, world, monster_types[world_floor_plan(world).boss].name);
    }
}

TEST(each_skill_loses_fewer_hearts_than_the_one_below) {
    const int depths[] = {5, 6, 9, 11, 13, 14};
    int lost[SKILL_KIND_COUNT] = {0};
    for (SkillKind skill = SKILL_NOVICE; skill <= SKILL_EXPERT; skill++) {
        for (int i = 0; i < 3 * COUNT_OF(depths); i++) {
            World *world = world_in_dungeon((uint64_t)i, depths[i % COUNT_OF(depths)]);
            lost[skill] += hearts_lost(skill, world, "a generated floor");
        }
    }
    assert_true(lost[SKILL_NOVICE] > lost[SKILL_REGULAR]);
    assert_true(lost[SKILL_REGULAR] > lost[SKILL_EXPERT]);
}

TEST(every_skill_drops_through_a_narrow_platform_wherever_it_stops) {
    const char *level = "view: side\n[map]\n"
                        "###########\n"
                        "#@        #\n"
                        "#####=#####\n"
                        "#         #\n"
                        "#>        #\n"
                        "###########\n";
    for (SkillKind skill = SKILL_NOVICE; skill < SKILL_KIND_COUNT; skill++) {
        for (uint64_t seed = 0; seed < 10; seed++) {
            assert_int_equal(hearts_lost(skill, world_on_level(level, seed), "the platform"), 0);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_novice_finishes_the_tutorial),
        cmocka_unit_test(an_expert_finishes_the_challenges_and_beats_every_boss),
        cmocka_unit_test(each_skill_loses_fewer_hearts_than_the_one_below),
        cmocka_unit_test(every_skill_drops_through_a_narrow_platform_wherever_it_stops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
