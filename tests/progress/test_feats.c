// The table of feats, and the history that earns them.
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "../support/cmocka_all.h"
#include "../support/worlds.h"
#include "underheel/bot/bot.h"
#include "underheel/game/run.h"
#include "underheel/io/file.h"
#include "underheel/progress/history.h"
#include "underheel/store/store.h"

enum { MOST_SCRIPT_BYTES = 1 << 16 };

static bool has_playtest(const char *name) {
    Phrase stem = phrase_of("%s", name);
    for (char *letter = stem.text; *letter != '\0'; letter++) {
        *letter = (char)(*letter == ' ' ? '_' : tolower((unsigned char)*letter));
    }
    const Path path = path_of("%s/playtests/feats/%s.play", getenv("TESTS"), stem.text);
    const Phrase line = phrase_of("\nexpect feats contains %s\n", name);
    Buffer script = {0};
    Problem problem;
    const bool is_there = file_read(path.text, MOST_SCRIPT_BYTES, &script, &problem) &&
                          strstr(script.bytes, line.text) != NULL;
    if (!is_there) {
        print_error("write %s, with the line:%s", path.text, line.text);
    }
    buffer_free(&script);
    return is_there;
}

TEST(each_feat_has_a_playtest_that_earns_it) {
    int missing = 0;
    for (Feat feat = 0; feat < FEAT_COUNT; feat++) {
        missing += has_playtest(feat_types[feat].name) ? 0 : 1;
    }
    assert_int_equal(missing, 0);
}

TEST(each_announcement_fits_a_line) {
    enum { ROOM_COLUMNS = 78 };
    for (Feat feat = 0; feat < FEAT_COUNT; feat++) {
        const Phrase line = phrase_of(" Feat: %s  %s", feat_types[feat].name, feat_types[feat].how);
        assert_in_range(strlen(line.text), 0, ROOM_COLUMNS);
    }
}

TEST(the_floors_add_up_to_the_run) {
    World *world = world_create();
    run_start(world, &(RunOptions){.seed = 3, .depth = 1}, NULL);
    const Viewpoint viewpoint = viewpoint_of(world, 0);
    RunHistory history = {0};
    history_follow(&history, viewpoint);
    Bot *bot = bot_create(0);
    while (world->floor.id.depth < 3 && world->run.status == STATUS_PLAYING) {
        Events events;
        run_step(world, commands_for(0, bot_command(bot, viewpoint)), &events);
        history_observe(&history, viewpoint, &events);
    }
    int64_t ticks = 0;
    int64_t score = 0;
    for (int i = 0; i < history.floor_count; i++) {
        assert_int_equal(history.floors[i].depth, i + 1);
        ticks += history.floors[i].ticks;
        score += history.floors[i].score;
    }
    assert_int_equal(history.floor_count, world->floor.id.depth);
    assert_int_equal(ticks, world->run.tick);
    assert_int_equal(score, world->run.score);
    assert_true(bit_set_has(history.deeds.monsters, MONSTER_RAT));
    assert_false(bit_set_has(history.deeds.monsters, MONSTER_RAM));
    assert_true(bit_set_has(history.deeds.gear, hero_types[HERO_WANDERER].item));
    bot_free(bot);
    free(world);
}

TEST(a_long_run_keeps_its_last_floors) {
    World *world = world_on_level("#@.#\n", 1);
    RunHistory history = {0};
    for (int depth = 1; depth <= 2 * HISTORY_MAX_FLOORS; depth++) {
        world->floor.id.depth = depth;
        world->floor.tick = 1;
        history_follow(&history, viewpoint_of(world, 0));
    }
    assert_int_equal(history.floor_count, HISTORY_MAX_FLOORS);
    assert_int_equal(history.floors[0].depth, HISTORY_MAX_FLOORS + 1);
    free(world);
}

TEST(a_strike_is_a_feat_only_for_the_hero_who_dealt_it) {
    World *world = world_on_level("#@.r.#\n", 1);
    world->heroes[world->hero_count++] = world->heroes[0];
    world->monsters[0].body.facing = DIRECTION_RIGHT;
    RunHistory histories[2] = {0};
    for (int hero = 0; hero < 2; hero++) {
        history_follow(&histories[hero], viewpoint_of(world, hero));
    }
    for (int tick = 0; tick < 2 * RUN_TICKS_PER_TILE; tick++) {
        Events events;
        run_step(world, commands_for(1, command_towards(DIRECTION_RIGHT)), &events);
        for (int hero = 0; hero < 2; hero++) {
            history_observe(&histories[hero], viewpoint_of(world, hero), &events);
        }
    }
    for (int hero = 0; hero < 2; hero++) {
        assert_int_equal(bit_set_has(histories[hero].deeds.feats, FEAT_UNDERFOOT), hero);
        assert_int_equal(histories[hero].floors[0].kills, hero);
    }
    free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_feat_has_a_playtest_that_earns_it),
        cmocka_unit_test(each_announcement_fits_a_line),
        cmocka_unit_test(the_floors_add_up_to_the_run),
        cmocka_unit_test(a_long_run_keeps_its_last_floors),
        cmocka_unit_test(a_strike_is_a_feat_only_for_the_hero_who_dealt_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
