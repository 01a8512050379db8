#include <stdio.h>

#include "../support/cmocka_all.h"
#include "../support/frames.h"
#include "../support/worlds.h"
#include "game/hero/position.h"
#include "underheel/game/exits.h"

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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_exit_of_a_run_has_its_label_on_the_map_and_in_words)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
