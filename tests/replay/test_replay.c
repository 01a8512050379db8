// Stored runs play back: from their scripts, and from their films once the rules have changed.
#include <string.h>

#include "../support/cmocka_all.h"
#include "../support/runs.h"
#include "../support/scratch.h"
#include "../support/worlds.h"
#include "underheel/bot/bot.h"
#include "underheel/io/file.h"
#include "underheel/replay/replay.h"
#include "underheel/replay/verify.h"

enum { PLAY_SESSION_TICKS = 450 };

// The bot starts or resumes run 1, and plays for a while, and `world` follows it.
static void play_play_session(const Store *store, World *world) {
    RunRecord record = {0};
    Problem problem;
    const uint64_t hash = world_hash(world);
    Autosave *autosave = world->run.tick == 0
                             ? autosave_start(store, &record, world, NULL, -1)
                             : autosave_resume(store, 1, world, &record, -1, &problem);
    assert_int_equal(world_hash(world), hash);
    Bot *bot = bot_create(0);
    for (int tick = 0; tick < PLAY_SESSION_TICKS; tick++) {
        const Command command = bot_command(bot, viewpoint_of(world, 0));
        world_hold(world, command, 1);
        autosave_add(autosave, commands_for(0, command), world, &(RunHistory){0}, CLASS_LIVE);
    }
    bot_free(bot);
    assert_false(autosave_close(autosave).failing);
    assert_int_equal(stored_record(store, 1).hash, world_hash(world));
}

// The live world changes behind the autosave's back, in the middle of a floor and just before the
// next.
static void the_live_world_wins_and_the_recording_still_verifies(void **state) {
    const Store store = {.root = *state, .player_folder = "."};
    World *world = world_in_dungeon(3, 1);
    Autosave *autosave = autosave_start(&store, &(RunRecord){0}, world, NULL, -1);
    Bot *bot = bot_create(0);
    while (world->floor.id.depth == 1 && world->run.status == STATUS_PLAYING) {
        const Command command = bot_command(bot, viewpoint_of(world, 0));
        world_hold(world, command, 1);
        world->run.coins += world->run.tick == 10 || world->run.tick == 30 ? 100 : 0;
        autosave_add(autosave, commands_for(0, command), world, &(RunHistory){0}, CLASS_LIVE);
        if (world->run.tick == 5 || world->run.tick == 20) {
            autosave_flush(autosave);
            assert_int_equal(stored_record(&store, 1).hash, world_hash(world));
        }
    }
    assert_int_equal(world->floor.id.depth, 2);
    assert_false(autosave_close(autosave).failing);
    assert_int_equal(stored_record(&store, 1).hash, world_hash(world));
    const Path recording = runs_recording_path(&store, 1, 1);
    Verification verification;
    Problem problem;
    assert_int_equal(verify_recording(recording.text, &verification, &problem), EXIT_STATUS_FINE);
    assert_int_equal(verification.ticks, world->run.tick);
    bot_free(bot);
    free(world);
}

// Overwrites the character that follows the first `marker`.
static void overwrite_after(const Path *path, const char *marker, char character) {
    Buffer text = {0};
    Problem problem;
    assert_true(file_read(path->text, SAVE_MOST_BYTES, &text, &problem));
    char *found = strstr(text.bytes, marker);
    assert_non_null(found);
    found[strlen(marker)] = character;
    assert_true(file_replace(path->text, buffer_text(&text), &problem));
    buffer_free(&text);
}

static void pretend_other_rules(const Store *store) {
    const Path folder = store_run_folder(store, 1);
    const Path save = path_of("%s/save.json", folder.text);
    const Path recording = runs_recording_path(store, 1, 1);
    overwrite_after(&save, "\"rules\":", RULES_NUMBER == 9 ? '8' : '9');
    overwrite_after(&recording, "\nrules ", RULES_NUMBER == 9 ? '8' : '9');
}

static Replay replay_of_run(const Store *store) {
    Replay replay = {0};
    Problem problem;
    assert_true(replay_add_run(&replay, store, 1, &problem));
    return replay;
}

static Buffer frame_text(const Replay *replay, int frame) {
    Canvas canvas = {0};
    Buffer text = {0};
    canvas_resize(&canvas, SCREEN_COLUMNS, SCREEN_ROWS);
    replay_draw(replay, frame, &(Appearance){0}, &canvas);
    buffer_add(&text,
               (Text){(const char *)canvas.glyphs, sizeof(Glyph) * SCREEN_COLUMNS * SCREEN_ROWS});
    canvas_free(&canvas);
    return text;
}

static void a_run_of_many_play_sessions_verifies_and_seeks_by_floor(void **state) {
    const Store store = {.root = *state, .player_folder = "."};
    const Path recording = runs_recording_path(&store, 1, 1);
    World *world = world_in_dungeon(5, 1);
    while (world->floor.id.depth < 3) {
        assert_int_equal(world->run.status, STATUS_PLAYING);
        play_play_session(&store, world);
    }
    Verification verification;
    Problem problem;
    assert_int_equal(verify_recording(recording.text, &verification, &problem), EXIT_STATUS_FINE);
    assert_int_equal(verification.ticks, world->run.tick);

    Replay replay = replay_of_run(&store);
    const int last_floor = (int)(world->run.tick - world->floor.tick);
    assert_int_equal(replay.frame_count, world->run.tick + 1);
    assert_int_equal(replay_floor_beyond(&replay, replay.frame_count, -1), last_floor);
    assert_int_equal(replay_floor_beyond(&replay, replay_floor_beyond(&replay, last_floor, -1), 1),
                     last_floor);
    replay_close(&replay);
    free(world);
}

static void verifying_names_the_first_tick_that_differs(void **state) {
    const Store store = {.root = *state, .player_folder = "."};
    const Path recording = runs_recording_path(&store, 1, 1);
    Autosave *autosave = autosave_on_level(&store, "#@.......#\n", (RunRecord){0});
    autosave_hold(autosave, 0, 7);
    autosave_hold(autosave, BUTTON_RIGHT, 5);
    autosave_hold(autosave, 0, 9);
    autosave_close(autosave);
    overwrite_after(&recording, "hold right ", '4');
    Verification verification;
    Problem problem;
    assert_int_equal(verify_recording(recording.text, &verification, &problem), EXIT_STATUS_FAILED);
    assert_non_null(strstr(problem.message, "tick 11 differs"));
    assert_int_equal(verification.ticks, 7);
}

static void after_an_upgrade_the_film_shows_the_same_frames(void **state) {
    const Store store = {.root = *state, .player_folder = "."};
    World *world = world_in_dungeon(5, 2);
    play_play_session(&store, world);
    Replay script = replay_of_run(&store);
    pretend_other_rules(&store);
    Replay film = replay_of_run(&store);
    assert_false(script.has_film);
    assert_true(film.has_film);

    // Backwards too, which is a seek.
    for (int frame = PLAY_SESSION_TICKS / 2; frame >= 0; frame -= 15) {
        Buffer wanted = frame_text(&script, frame);
        Buffer found = frame_text(&film, frame);
        assert_memory_equal(wanted.bytes, found.bytes, wanted.length);
        buffer_free(&wanted);
        buffer_free(&found);
    }
    replay_close(&script);
    replay_close(&film);
    free(world);
}

static void a_run_resumed_after_an_upgrade_starts_a_new_segment(void **state) {
    const Store store = {.root = *state, .player_folder = "."};
    const Path first = runs_recording_path(&store, 1, 1);
    const Path second = runs_recording_path(&store, 1, 2);
    World *world = world_in_dungeon(5, 1);
    play_play_session(&store, world);
    pretend_other_rules(&store);
    play_play_session(&store, world);

    Verification verification;
    Problem problem;
    assert_int_equal(verify_recording(first.text, &verification, &problem), EXIT_STATUS_BAD_INPUT);
    assert_non_null(strstr(problem.message, "rules"));
    assert_int_equal(verify_recording(second.text, &verification, &problem), EXIT_STATUS_FINE);
    assert_int_equal(verification.ticks, world->run.tick);
    Replay replay = replay_of_run(&store);
    assert_int_equal(replay.clip_count, 2);
    replay_close(&replay);
    free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_live_world_wins_and_the_recording_still_verifies),
        scratch_test(a_run_of_many_play_sessions_verifies_and_seeks_by_floor),
        scratch_test(verifying_names_the_first_tick_that_differs),
        scratch_test(after_an_upgrade_the_film_shows_the_same_frames),
        scratch_test(a_run_resumed_after_an_upgrade_starts_a_new_segment),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
