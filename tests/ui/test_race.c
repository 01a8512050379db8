// Racing a ghost through a dungeon's forks.
#include "../support/cmocka_all.h"
#include "../support/session_rig.h"
#include "../support/worlds.h"
#include "underheel/game/run.h"
#include "underheel/game/setup.h"
#include "underheel/store/track_text.h"

enum {
    GHOST_WAIT_TICKS = 50,
    SEED = 1,
};

// Puts the hero on one of the floor's exits, with its key.
static void go_to_exit(World *world, bool takes_fork) {
    const LevelInfo *info = &world->floor.info;
    Problem problem;
    assert_true(!takes_fork || info->has_fork);
    world->monster_count = 0;
    world->floor.key = KEY_HELD;
    assert_true(setup_move_hero(world, world->heroes,
                                takes_fork ? info->fork_tile : info->exit_tile, &problem));
}

// It waits on floor 1, takes the first exit, and goes no further.
static bool find_ghost(void *context, Ghost *ghost) {
    (void)context;
    World *world = world_in_dungeon(SEED, 1);
    Buffer text = {0};
    track_text_open(&text);
    TrackRecorder recorder = track_text_start_leg(&text, world);
    world->monster_count = 0;
    for (int tick = 0; tick <= GHOST_WAIT_TICKS; tick++) {
        Events events;
        if (tick == GHOST_WAIT_TICKS) {
            go_to_exit(world, false);
        }
        run_step(world, (Commands){0}, &events);
        track_text_add(&recorder, &text, world, &events);
    }
    Problem problem;
    *ghost = (Ghost){.name = "Ann"};
    assert_true(track_text_parse(buffer_text(&text), &ghost->track, &problem));
    buffer_free(&text);
    free(world);
    return true;
}

static SessionRig *race_to_floor_2(bool takes_fork) {
    SessionRig *rig = rig_open_with(&(Backend){.find_ghost = find_ghost});
    session_start(rig->session, &(RunPlan){.options = {.seed = SEED, .depth = 1}});
    go_to_exit(rig_world(rig), takes_fork);
    session_step(rig->session, 0);
    assert_true(rig_shows(rig, "2 s ahead"));
    return rig;
}

static bool log_shows(SessionRig *rig, const char *text) {
    rig_type(rig, "p\r");
    rig_choose(rig, "Message log");
    return rig_shows(rig, text);
}

TEST(each_floor_is_a_split_until_the_ghost_is_left_behind) {
    SessionRig *rig = race_to_floor_2(false);
    go_to_exit(rig_world(rig), false);
    session_step(rig->session, 0);
    assert_false(rig_shows(rig, " s ahead"));
    assert_true(log_shows(rig, "Floor 2: 2.00 s ahead of Ann."));
    assert_true(rig_shows(rig, "You are deeper than Ann got."));
    rig_close(rig);
}

TEST(the_times_still_compare_after_the_other_exit) {
    SessionRig *rig = race_to_floor_2(true);
    assert_true(log_shows(rig, "Floor 2: 2.00 s ahead of Ann, who went another way."));
    rig_close(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_floor_is_a_split_until_the_ghost_is_left_behind),
        cmocka_unit_test(the_times_still_compare_after_the_other_exit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
