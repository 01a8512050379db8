// The bundled challenges. tests/playtests/challenges/ wins the gold of each.
#include <string.h>
#include <unistd.h>

#include "../support/cmocka_all.h"
#include "../support/scripts.h"
#include "../support/worlds.h"
#include "underheel/base/phrase.h"
#include "underheel/game/run.h"
#include "underheel/import/level_source.h"
#include "underheel/io/file.h"
#include "underheel/level/level_text.h"
#include "underheel/skill/autoplayer.h"
#include "underheel/store/store.h"

enum {
    FEWEST_CHALLENGES = 30,
    FEWEST_PUZZLES = 8,
    LUCKY_TRIES = 4,
    PATIENT_TICKS = 60 * TICKS_PER_SECOND,
};

static Path script_path(const BundledFile *file) {
    return path_of("%s/playtests/challenges/%s.play", getenv("TESTS"), strchr(file->name, '-') + 1);
}

TEST(each_has_medals_and_a_script_for_them) {
    const BundledFolder folder = bundle_folder("challenges");
    int puzzles = 0;
    for (const BundledFile *file = folder.files; file < folder.files + folder.count; file++) {
        Level *level = level_from_text(file->text.start);
        assert_true(medals_exist(&level->medals));
        assert_int_equal(access(script_path(file).text, R_OK), 0);
        puzzles += is_puzzle(file) ? 1 : 0;
        free(level);
    }
    assert_true(folder.count >= FEWEST_CHALLENGES);
    assert_true(puzzles >= FEWEST_PUZZLES);
}

TEST(the_names_of_the_first_release_still_load) {
    static const struct {
        const char *typed;
        const char *name;
    } olds[] = {{"01-rings", "Rings"},
                {"09_Pinball", "Pinball"},
                {"11 thin ice", "Thin ice"},
                {"13-plunge", "The plunge"},
                {"lockup", "Lock-up"}};
    Level *level = level_create();
    for (int i = 0; i < COUNT_OF(olds); i++) {
        Problem problem;
        const LevelSource source = {.name = olds[i].typed, .bundled_only = true};
        assert_true(level_source_load(&source, level, &problem));
        assert_string_equal(level->info.name, olds[i].name);
    }
    free(level);
}

// After each line, every monster that is under way gets another stream of choices.
static void win_with_other_luck(Text script, Random *random) {
    Interpreter *interpreter = script_start(false);
    for (Text line; text_take_line(&script, &line);) {
        script_must_pass(interpreter, phrase_of("%.*s\n", TEXT_PRINTF(line)).text);
        World *world = script_world(interpreter);
        for (Monster *each = world->monsters; each < world->monsters + world->monster_count;
             each++) {
            each->random.state = each->has_moved ? random_next(random) : each->random.state;
        }
    }
    interpreter_free(interpreter);
}

TEST(no_puzzle_is_solved_by_luck) {
    const BundledFolder folder = bundle_folder("challenges");
    Random random = random_stream(1, STREAM_BOT, 1, 0);
    Buffer script = {0};
    for (const BundledFile *file = folder.files; file < folder.files + folder.count; file++) {
        Problem problem;
        assert_true(file_read(script_path(file).text, LEVEL_MAX_FILE_BYTES, &script, &problem));
        for (int i = 0; i < LUCKY_TRIES && is_puzzle(file); i++) {
            win_with_other_luck(buffer_text(&script), &random);
        }
    }
    buffer_free(&script);
}

static void open_every_door(World *world) {
    for (Point tile = {0, 0}; tile.y < world->grid.height; tile.y++) {
        for (tile.x = 0; tile.x < world->grid.width; tile.x++) {
            if (grid_tile(&world->grid, tile) == TILE_DOOR_SHUT) {
                grid_put_tile(&world->grid, tile, TILE_DOOR_OPEN);
            }
        }
    }
}

// The bot takes any way that is open, and steers nothing.
static bool bot_wins(World *world, int ticks) {
    Autoplayer *bot = autoplayer_create((AutoplayerOptions){.skill = SKILL_MASHER});
    for (int i = 0; i < ticks && world->run.status == STATUS_PLAYING; i++) {
        Events events;
        run_step(world, commands_for(0, autoplayer_command(bot, viewpoint_of(world, 0))), &events);
    }
    autoplayer_free(bot);
    return world->run.status == STATUS_WON;
}

TEST(no_puzzle_is_solved_by_rushing_or_by_opening_every_door) {
    const BundledFolder folder = bundle_folder("challenges");
    for (const BundledFile *file = folder.files; file < folder.files + folder.count; file++) {
        for (int waits = 0; waits <= 1 && is_puzzle(file); waits++) {
            World *world = world_on_level(file->text.start, 1);
            if (waits) {
                open_every_door(world);
                world_hold(world, 0, PATIENT_TICKS);
            }
            if (bot_wins(world, PATIENT_TICKS)) {
                fail_msg("%s is won by %s", file->name, waits ? "waiting" : "rushing");
            }
            free(world);
        }
    }
}

TEST(no_gold_is_won_by_rushing) {
    const BundledFolder folder = bundle_folder("challenges");
    for (const BundledFile *file = folder.files; file < folder.files + folder.count; file++) {
        Level *level = level_from_text(file->text.start);
        World *world = world_on_level(file->text.start, 1);
        if (bot_wins(world, level->medals.within_ms[MEDAL_GOLD] / TICK_MS)) {
            fail_msg("rushing wins the gold of %s", file->name);
        }
        free(world);
        free(level);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_has_medals_and_a_script_for_them),
        cmocka_unit_test(the_names_of_the_first_release_still_load),
        cmocka_unit_test(no_puzzle_is_solved_by_luck),
        cmocka_unit_test(no_puzzle_is_solved_by_rushing_or_by_opening_every_door),
        cmocka_unit_test(no_gold_is_won_by_rushing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
