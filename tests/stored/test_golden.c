// The rules cannot change unless their number does. Each number has one golden recording.
#include <unistd.h>

#include "../support/cmocka_all.h"
#include "../support/worlds.h"
#include "underheel/bot/bot.h"
#include "underheel/game/run.h"
#include "underheel/game/setup.h"
#include "underheel/io/file.h"
#include "underheel/replay/verify.h"
#include "underheel/store/recording.h"
#include "underheel/store/store.h"

enum { MOST_TICKS = 60 * 60 * TICKS_PER_SECOND, RESTLESS_TICKS = 250 };

// The bot plays, or with none, somebody restless.
static void record(Buffer *script, World *world, Bot *bot, int ticks) {
    Recorder recorder = {0};
    Random random = {world->run.options.seed};
    Command command = 0;
    for (int tick = 0; tick < ticks && world->run.status == STATUS_PLAYING; tick++) {
        command = bot != NULL ? bot_command(bot, viewpoint_of(world, 0))
                              : restless_command(&random, command);
        recording_add(&recorder, script, world, commands_for(0, command));
        world_hold(world, command, 1);
    }
    recording_close_line(&recorder, script, world);
}

// A whole run, then a stumble about each floor with each piece of gear.
static void write_golden(const Path *path) {
    Buffer script = {0};
    World *world = world_in_dungeon(1, 1);
    Bot *bot = bot_create(0);
    recording_open(&script, world, NULL);
    record(&script, world, bot, MOST_TICKS);
    for (GearKind gear = GEAR_NONE + 1; gear < GEAR_KIND_COUNT; gear++) {
        const RunOptions options = {.seed = gear,
                                    .depth = 1 + (int)gear % FLOOR_COUNT,
                                    .hero = (unsigned)gear % HERO_KIND_COUNT};
        run_start(world, &options, NULL);
        recording_open(&script, world, NULL);
        setup_give(world, world->heroes, gear);
        buffer_format(&script, "give %s\n", gear_types[gear].name);
        record(&script, world, NULL, RESTLESS_TICKS);
    }
    Problem problem;
    assert_true(file_replace(path->text, buffer_text(&script), &problem));
    bot_free(bot);
    free(world);
    buffer_free(&script);
}

TEST(the_golden_recording_still_plays) {
    const Path path = path_of("%s/stored/golden-%d.play", getenv("TESTS"), RULES_NUMBER);
    if (access(path.text, F_OK) != 0) {
        write_golden(&path);
        fail_msg("These rules had no golden recording. Commit %s in place of the old one.",
                 path.text);
    }
    Verification verification;
    Problem problem;
    if (verify_recording(path.text, &verification, &problem) != EXIT_STATUS_FINE) {
        fail_msg("Line %d: %s. If that is meant, raise RULES_NUMBER.", (int)problem.line,
                 problem.message);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_golden_recording_still_plays)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
