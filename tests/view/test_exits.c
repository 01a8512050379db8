#include <stdio.h>
#include <string.h>

#include "../support/cmocka_all.h"
#include "../support/frames.h"
#include "../support/worlds.h"
#include "game/hero/position.h"
#include "underheel/game/exits.h"
#include "view/exit_labels.h"

enum { SEEDS = 6 };

static void assert_exit_is_labelled(Frames *frames, int exit_index) {
    World *world = frames->world;
    const Phrase label = exits_label(world, exit_index);
    hero_place(world, world->heroes, exits_tile(&world->floor.info, exit_index));
    scene_reset(frames->scene, viewpoint_of(world, 0));
    if (!frames_show(frames, phrase_of("[%s]", label.text).text)) {
        (void)fputs(frames->text.bytes, stderr);
        fail_msg("no label for %s", label.text);
    }
    frames->extras.has_cursor = true;
    frames->extras.cursor_tile = hero_tile(world->heroes);
    hero_place(world, world->heroes, world->floor.info.start_tile);
    assert_true(frames_show(frames, phrase_of("This exit leads to: %s.", label.text).text));
    frames->extras.has_cursor = false;
}

TEST(every_exit_of_a_run_has_its_label_on_the_map_and_in_words) {
    for (int i = 0; i < SEEDS * (FLOOR_COUNT - 1); i++) {
        Frames frames = frames_open(world_in_dungeon((uint64_t)(1 + i % SEEDS), 1 + i / SEEDS));
        frames.world->monster_count = 0;
        frames.world->floor.tick = ENTRY_STILL_TICKS;
        frames.world->floor.key = KEY_HELD;
        for (int exit_index = 0; exit_index < exits_count(&frames.world->floor.info);
             exit_index++) {
            assert_exit_is_labelled(&frames, exit_index);
        }
        frames_close(&frames);
    }
}

TEST(a_fork_says_which_exit_is_which) {
    for (int i = 0; i < SEEDS * (FLOOR_COUNT - 1); i++) {
        Frames frames = frames_open(world_in_dungeon((uint64_t)(1 + i % SEEDS), 1 + i / SEEDS));
        World *world = frames.world;
        const LevelInfo *info = &world->floor.info;
        world->floor.key = KEY_HELD;
        Message line;
        assert_int_equal(exit_labels_describe_fork(viewpoint_of(world, 0), &line), info->has_fork);
        for (int each = 0; info->has_fork && each < 2; each++) {
            const Point gap = point_subtract(exits_tile(info, each), exits_tile(info, 1 - each));
            const char *across = gap.x < 0 ? "Left" : "Right";
            const char *down = gap.y < 0 ? "Upper" : "Lower";
            const char *place = strstr(line.words.text, abs(gap.x) >= abs(gap.y) ? across : down);
            assert_non_null(place);
            const Phrase label = exits_label(world, each);
            assert_memory_equal(strchr(place, ':') + strlen(": "), label.text, strlen(label.text));
        }
        frames_close(&frames);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_exit_of_a_run_has_its_label_on_the_map_and_in_words),
        cmocka_unit_test(a_fork_says_which_exit_is_which)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
