// A run survives kills, damage, a full disk and a second owner.
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../support/cmocka_all.h"
#include "../support/runs.h"
#include "../support/scratch.h"
#include "../support/worlds.h"
#include "underheel/io/file.h"
#include "underheel/store/play_order.h"

// The hero paces about, out of the monsters' reach.
static const char endless_level[] = "#######\n#@....#\n#######\n#.r.#z#\n#.#...#\n#######\n";

static Command command_at(int64_t tick) {
    return tick % 14 < 7 ? BUTTON_RIGHT : BUTTON_LEFT;
}

static Path in_run(const Store *store, const char *name) {
    const Path folder = store_run_folder(store, 1);
    return path_of("%s/%s", folder.text, name);
}

static Autosave *resume(const Store *store, RunRecord *record, Problem *problem) {
    World *world = world_create();
    Autosave *autosave = autosave_resume(store, 1, world, record, -1, problem);
    free(world);
    return autosave;
}

static void suspend_a_run(const Store *store, int ticks) {
    Autosave *autosave = autosave_on_level(store, endless_level, (RunRecord){0});
    for (int tick = 0; tick < ticks; tick++) {
        autosave_hold(autosave, command_at(tick), 1);
        autosave_flush(autosave);
    }
    assert_false(autosave_close(autosave).failing);
}

// Saves without a pause, and reports each tick that it was told is safe.
static void save_until_killed(const Store *store, int report) {
    RunRecord record;
    Problem problem;
    Autosave *autosave = resume(store, &record, &problem);
    for (int64_t tick = record.tick; autosave != NULL && write(report, &tick, sizeof tick) > 0;
         tick++) {
        autosave_hold(autosave, command_at(tick), 1);
        autosave_flush(autosave);
    }
    _exit(1);
}

static void two_hundred_kills_lose_no_run(void **state) {
    const Store store = {.root = *state, .player_folder = "."};
    World *unbroken = world_on_level(endless_level, 1);
    Random random = {5};
    suspend_a_run(&store, 0);
    for (int round = 0; round < 200; round++) {
        int ends[2];
        assert_int_equal(pipe(ends), 0);
        const pid_t child = fork();
        if (child == 0) {
            save_until_killed(&store, ends[1]);
        }
        close(ends[1]);
        int64_t safe_tick = 0;
        assert_int_equal(read(ends[0], &safe_tick, sizeof safe_tick), sizeof safe_tick);
        usleep((useconds_t)random_below(&random, 12000));
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
        while (read(ends[0], &safe_tick, sizeof safe_tick) > 0) {
        }
        close(ends[0]);

        const RunRecord record = stored_record(&store, 1);
        assert_true(record.tick >= safe_tick);
        while (unbroken->run.tick < record.tick) {
            world_hold(unbroken, command_at(unbroken->run.tick), 1);
        }
        assert_int_equal(record.hash, world_hash(unbroken));
        assert_int_equal(record.segment, 1);
    }
    free(unbroken);
}

static void a_damaged_save_is_kept_and_the_last_good_one_loads(void **state) {
    const Store store = {.root = *state, .player_folder = "."};
    const Path save = in_run(&store, "save.json");
    const Path aside = in_run(&store, "save.json.damaged-1");
    RunRecord record;
    Problem problem;
    suspend_a_run(&store, 5);
    assert_int_equal(truncate(save.text, 300), 0);
    assert_int_equal(stored_record(&store, 1).tick, 4);
    autosave_close(resume(&store, &record, &problem));
    assert_int_equal(record.tick, 4);
    assert_non_null(strstr(problem.message, "damaged"));
    assert_int_equal(access(aside.text, F_OK), 0);
}

static void a_backup_made_of_hard_links_stays_as_it_was(void **state) {
    const Store store = {.root = *state, .player_folder = "."};
    const Path backup = store_path(&store, "backup.json");
    Buffer before = {0};
    Buffer after = {0};
    RunRecord record;
    Problem problem;
    suspend_a_run(&store, 5);
    assert_int_equal(link(in_run(&store, "save.json").text, backup.text), 0);
    assert_true(file_read(backup.text, SAVE_MOST_BYTES, &before, &problem));
    Autosave *autosave = resume(&store, &record, &problem);
    for (int64_t tick = 5; tick < 10; tick++) {
        autosave_hold(autosave, command_at(tick), 1);
        autosave_flush(autosave);
    }
    autosave_close(autosave);
    assert_int_equal(stored_record(&store, 1).tick, 10);
    assert_true(file_read(backup.text, SAVE_MOST_BYTES, &after, &problem));
    assert_string_equal(after.bytes, before.bytes);
    buffer_free(&before);
    buffer_free(&after);
}

static void a_newer_save_is_refused_and_left_untouched(void **state) {
    const Store store = {.root = *state, .player_folder = "."};
    const Path save = in_run(&store, "save.json");
    const char newer[] = "{\"format\": 999}";
    RunRecord record;
    Problem problem;
    Buffer after = {0};
    suspend_a_run(&store, 5);
    assert_true(file_replace(save.text, text_of(newer), &problem));
    assert_null(resume(&store, &record, &problem));
    assert_non_null(strstr(problem.message, "newer"));
    assert_true(file_read(save.text, 100, &after, &problem));
    assert_string_equal(after.bytes, newer);
    buffer_free(&after);
}

static void death_is_final_even_if_its_save_is_deleted(void **state) {
    const Store store = {.root = *state, .player_folder = "."};
    const Path save = in_run(&store, "save.json");
    RunRecord record;
    Problem problem;
    Autosave *autosave = autosave_on_level(&store, "#@_.#\n", (RunRecord){0});
    autosave_flush(autosave);
    autosave_hold(autosave, BUTTON_RIGHT, 80);
    autosave_close(autosave);
    assert_int_equal(unlink(save.text), 0);
    assert_int_equal(stored_record(&store, 1).status, STATUS_DEAD);
    assert_null(resume(&store, &record, &problem));
    assert_int_equal(play_order_first_suspended(&store, &problem), 0);
}

// Plays 100 ticks that cannot be saved, and then makes room.
static Autosave *play_on_a_full_disk(const Store *store) {
    struct rlimit roomy;
    getrlimit(RLIMIT_FSIZE, &roomy);
    Autosave *autosave = autosave_on_level(store, endless_level, (RunRecord){0});
    autosave_flush(autosave);

    setrlimit(RLIMIT_FSIZE, &(struct rlimit){.rlim_cur = 200, .rlim_max = roomy.rlim_max});
    autosave_hold(autosave, BUTTON_RIGHT, 100);
    autosave_flush(autosave);
    const bool failing = autosave_status(autosave).failing;
    const int64_t stored_tick = stored_record(store, 1).tick;
    setrlimit(RLIMIT_FSIZE, &roomy);
    assert_true(failing);
    assert_int_equal(stored_tick, 0);
    return autosave;
}

static void a_full_disk_is_reported_and_made_up_for(void **state) {
    const Store store = {.root = *state, .player_folder = "."};
    assert_false(autosave_close(play_on_a_full_disk(&store)).failing);
    assert_int_equal(stored_record(&store, 1).tick, 100);
}

static void a_failed_save_is_tried_again_while_the_game_is_paused(void **state) {
    const Store store = {.root = *state, .player_folder = "."};
    Autosave *autosave = play_on_a_full_disk(&store);
    for (int tries = 0; tries < 1000 && autosave_status(autosave).failing; tries++) {
        poll(NULL, 0, 20);
    }
    assert_int_equal(stored_record(&store, 1).tick, 100);
    autosave_close(autosave);
}

static void hold_a_run_until_taken_over(const Store *store, int report) {
    Autosave *autosave = autosave_on_level(store, endless_level, (RunRecord){0});
    autosave_flush(autosave);
    autosave_hold(autosave, BUTTON_RIGHT, 9);
    close(report);
    while (!autosave_status(autosave).taken_over) {
        poll(NULL, 0, 5);
    }
    autosave_hold(autosave, BUTTON_LEFT, 50);
    autosave_close(autosave);
    _exit(0);
}

static void take_over(const Store *store, bool owner_is_stopped) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    const pid_t child = fork();
    if (child == 0) {
        hold_a_run_until_taken_over(store, ends[1]);
    }
    close(ends[1]);
    assert_int_equal(read(ends[0], &(char){0}, 1), 0);
    close(ends[0]);
    int status = 0;
    if (owner_is_stopped) {
        kill(child, SIGSTOP);
        waitpid(child, &status, WUNTRACED);
    }
    RunRecord record;
    Problem problem;
    Autosave *autosave = resume(store, &record, &problem);
    assert_true(owner_is_stopped || record.tick == 9);
    autosave_hold(autosave, 0, 3);
    autosave_close(autosave);
    kill(child, SIGCONT);
    waitpid(child, &status, 0);
    assert_int_equal(status, 0);
    assert_int_equal(stored_record(store, 1).tick, record.tick + 3);
}

static void a_second_owner_gets_the_exact_tick(void **state) {
    take_over(&(Store){.root = *state, .player_folder = "."}, false);
}

static void a_stopped_owner_is_displaced_and_writes_no_more(void **state) {
    take_over(&(Store){.root = *state, .player_folder = "."}, true);
}

static void a_save_under_way_is_dropped_if_its_owner_is_displaced(void **state) {
    const Store store = {.root = *state, .player_folder = "."};
    const Path folder = store_run_folder(&store, 1);
    const Path lock = in_run(&store, "lock");
    Ownership ownership;
    Problem problem;
    suspend_a_run(&store, 5);
    assert_true(ownership_take(&ownership, &folder, &problem));
    assert_int_equal(unlink(lock.text), 0);
    assert_true(runs_write_next_save(&store, 1, text_of("stale"), false, &problem));
    assert_false(runs_commit_save(&store, &ownership, &(RunRecord){.id = 1}, &problem));
    assert_int_equal(stored_record(&store, 1).tick, 5);
    ownership_release(&ownership);
}

static void a_restarted_level_leaves_nothing_to_continue(void **state) {
    const Store store = {.root = *state, .player_folder = "."};
    const RunRecord try = {.level = "Sprint"};
    Problem problem;
    suspend_a_run(&store, 1);
    usleep(2000);
    autosave_close(autosave_on_level(&store, short_level, try));
    assert_int_equal(play_order_first_suspended(&store, &problem), 2);
    usleep(2000);
    Autosave *autosave = autosave_on_level(&store, short_level, try);
    autosave_hold(autosave, BUTTON_RIGHT, 12);
    autosave_close(autosave);
    assert_int_equal(play_order_first_suspended(&store, &problem), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(two_hundred_kills_lose_no_run),
        scratch_test(a_damaged_save_is_kept_and_the_last_good_one_loads),
        scratch_test(a_backup_made_of_hard_links_stays_as_it_was),
        scratch_test(a_newer_save_is_refused_and_left_untouched),
        scratch_test(death_is_final_even_if_its_save_is_deleted),
        scratch_test(a_full_disk_is_reported_and_made_up_for),
        scratch_test(a_failed_save_is_tried_again_while_the_game_is_paused),
        scratch_test(a_save_under_way_is_dropped_if_its_owner_is_displaced),
        scratch_test(a_restarted_level_leaves_nothing_to_continue),
        scratch_test(a_second_owner_gets_the_exact_tick),
        scratch_test(a_stopped_owner_is_displaced_and_writes_no_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
