// Retrying, giving up and deleting runs, and the daily's one try, in the real program.
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../support/cmocka_all.h"
#include "../support/pseudo_terminal.h"
#include "../support/runs.h"
#include "../support/scratch.h"
#include "underheel/io/file.h"
#include "underheel/store/scores.h"

static Store store_in(void **state) {
    return (Store){.root = *state, .player_folder = "."};
}

static Pty *start(const Store *store, const char *arguments, const char *first_text) {
    const Path command =
        path_of("cd '%s' && exec \"$UNDERHEEL\" %s --data-dir .", store->root, arguments);
    Pty *pty = pty_start(command.text);
    pty_await_text(pty, first_text);
    return pty;
}

static void finish(Pty *pty, int status) {
    assert_int_equal(pty_await_exit(pty), status);
    pty_free(pty);
}

static void quit(Pty *pty) {
    pty_type(pty, "\003");
    finish(pty, 0);
}

static void write_in(const Store *store, const char *name, const char *text) {
    Problem problem;
    assert_true(file_replace(store_path(store, name).text, text_of(text), &problem));
}

static int count_runs(const Store *store) {
    const RunIds ids = runs_list(store);
    free(ids.all);
    return ids.count;
}

static void agree(Pty *pty) {
    pty_await_text(pty, "> Cancel");
    pty_type(pty, "j\r");
}

static void choose_from_pause(Pty *pty, const char *label) {
    pty_type(pty, "p\r");
    pty_await_text(pty, "> Resume");
    pty_choose(pty, label);
}

// The hero stops short of spikes, and needs another key.
static bool dies_of_running_on(Pty *pty, const void *context) {
    (void)context;
    pty_type(pty, ".l");
    pty_idle(pty, 200);
    return pty_shows(pty, "You died");
}

static void a_run_left_before_its_first_move_is_not_kept(void **state) {
    const Store store = store_in(state);
    Pty *pty = start(&store, "--seed 1 --pace step", "Cellars");
    pty_type(pty, ".qq");
    finish(pty, 0);
    assert_int_equal(count_runs(&store), 1);

    pty = start(&store, "--hero mason", "Cellars");
    pty_type(pty, "qq");
    finish(pty, 0);
    assert_int_equal(count_runs(&store), 1);

    pty = start(&store, "--mode hunt", "Hunt");
    choose_from_pause(pty, "Title");
    pty_await_text(pty, "> Continue");
    assert_int_equal(count_runs(&store), 1);
    pty_type(pty, "\r");
    pty_await_text(pty, "Cellars, floor 1");
    quit(pty);

    pty = start(&store, "--daily", "Cellars");
    pty_type(pty, "qq");
    finish(pty, 0);
    assert_int_equal(count_runs(&store), 2);
}

static void a_retry_replaces_a_try_whether_suspended_resumed_or_lost(void **state) {
    const Store store = store_in(state);
    write_in(&store, "pit.txt", "name: Pit\n[map]\n#@$$.^#\n");
    Pty *pty = start(&store, "--level pit.txt --pace step", "Pit");
    for (int retry = 0; retry < 3; retry++) {
        pty_type(pty, "rl");
        pty_await_text(pty, "$ 1");
        pty_type(pty, "l");
        pty_await_text(pty, "$ 2");
    }
    quit(pty);
    assert_int_equal(count_runs(&store), 1);

    pty = start(&store, "resume", "$ 2");
    pty_type(pty, "r");
    pty_await_text(pty, "$ 0");
    pty_type(pty, "l");
    pty_await(pty, dies_of_running_on, NULL, "a death");
    pty_type(pty, "r");
    pty_await_no_text(pty, "You died");
    quit(pty);
    assert_int_equal(count_runs(&store), 1);
}

static void a_resumed_challenge_is_retried_as_a_challenge(void **state) {
    const Store store = store_in(state);
    Pty *pty = start(&store, "", "New run");
    pty_choose(pty, "Levels");
    pty_await_text(pty, "enter play");
    pty_choose(pty, "5  The toll");
    pty_await_text(pty, "pause");
    quit(pty);
    pty = start(&store, "resume", "Paused");
    pty_type(pty, "r");
    pty_await_no_text(pty, "Paused");
    quit(pty);
    const RunIds ids = runs_list(&store);
    assert_int_equal(ids.count, 1);
    assert_true(stored_record(&store, ids.all[0]).is_challenge);
    assert_string_equal(stored_record(&store, ids.all[0]).level, "The toll");
    free(ids.all);
}

static void giving_up_files_the_score_and_leaves_the_world_alone(void **state) {
    const Store store = store_in(state);
    quit(start(&store, "--hero mason", "Cellars"));
    const uint64_t hash = stored_record(&store, 1).hash;
    Pty *pty = start(&store, "resume", "Paused");
    pty_type(pty, "\r");
    pty_await_text(pty, "> Resume");
    pty_choose(pty, "Give up");
    agree(pty);
    pty_await_text(pty, "You gave up with a score of 0. 1st of all time.");
    pty_await_text(pty, "Underheel: the mason gave up on floor 1");
    pty_await_text(pty, "Nothing new.");
    pty_type(pty, "p");
    pty_await_text(pty, "New run");
    assert_false(pty_shows(pty, "Continue"));
    quit(pty);
    assert_string_equal(stored_record(&store, 1).cause, "gave up");
    assert_int_equal(stored_record(&store, 1).hash, hash);
    finish(start(&store, "resume 1", "is over"), 2);
    finish(start(&store, "runs --give-up 1", "already over"), 2);
    finish(start(&store, "replay --verify 1", "1"), 0);
}

static void a_retry_from_the_report_keeps_the_run_that_was_given_up(void **state) {
    const Store store = store_in(state);
    Pty *pty = start(&store, "--seed 5", "Cellars");
    choose_from_pause(pty, "Give up");
    agree(pty);
    pty_await_text(pty, "Underheel, unranked: the wanderer gave up on floor 1");
    pty_type(pty, "r");
    pty_await_no_text(pty, "To share");
    quit(pty);
    assert_int_equal(count_runs(&store), 2);
    assert_string_equal(stored_record(&store, 1).cause, "gave up");
}

static void deleting_a_daily_files_its_score_and_gives_no_second_try(void **state) {
    const Store store = store_in(state);
    Pty *player = start(&store, "--daily", "this is your one ranked try");
    finish(start(&store, "runs --delete 1 2", "there is no run '2'"), 2);
    assert_int_equal(stored_record(&store, 1).status, STATUS_PLAYING);
    finish(start(&store, "runs --delete 1", "Run 1 is deleted"), 0);
    pty_await_text(player, "taken over");
    quit(player);
    assert_int_equal(count_runs(&store), 0);
    assert_int_equal(stored_score_count(&store), 1);
    quit(start(&store, "--daily", "unranked practice, as your try is used"));
}

static void runs_are_given_up_and_deleted_from_their_list(void **state) {
    const Store store = store_in(state);
    quit(start(&store, "--hero mason", "Cellars"));
    quit(start(&store, "--hero acrobat", "Cellars"));
    Pty *pty = start(&store, "", "Continue");
    pty_choose(pty, "Replays");
    pty_await_text(pty, "x delete");
    pty_await_effect(pty, "x");
    pty_type(pty, "\rg");
    pty_await_text(pty, "Give up run 2?");
    agree(pty);
    pty_await_text(pty, "1st of all time");
    pty_type(pty, "jx");
    agree(pty);
    pty_await_text(pty, "Run 1 is deleted");
    pty_type(pty, "p");
    pty_await_text(pty, "> Replays");
    assert_false(pty_shows(pty, "Continue"));
    quit(pty);
    assert_int_equal(count_runs(&store), 1);
    assert_int_equal(stored_score_count(&store), 2);
}

static void only_the_whole_daily_uses_the_try_and_restart_gives_it_up(void **state) {
    const Store store = store_in(state);
    quit(start(&store, "--daily --floor 3", "Your try is still open"));
    quit(start(&store, "--daily --no-monsters", "Your try is still open"));
    Pty *pty = start(&store, "--daily", "this is your one ranked try");
    choose_from_pause(pty, "Restart");
    agree(pty);
    pty_await_text(pty, "Unranked");
    quit(pty);
    assert_string_equal(stored_record(&store, 3).cause, "gave up");
    assert_int_equal(stored_score_count(&store), 1);
}

static void a_daily_that_cannot_be_saved_keeps_its_try(void **state) {
    const Store store = store_in(state);
    const char *const folders[] = {"marks", "runs"};
    for (int i = 0; i < COUNT_OF(folders); i++) {
        write_in(&store, folders[i], "A file is in the way of the folder.");
        quit(start(&store, "--daily", "your try is not used"));
        assert_int_equal(unlink(store_path(&store, folders[i]).text), 0);
    }
    quit(start(&store, "--daily", "this is your one ranked try"));
}

static void an_old_daily_is_ranked_on_its_own_day(void **state) {
    const Store store = store_in(state);
    autosave_close(autosave_on_level(&store, short_level, (RunRecord){.daily = "2020-02-02"}));
    Pty *pty = start(&store, "resume", "Daily dungeon of 2020-02-02");
    pty_type(pty, "pl");
    pty_await_text(pty, "1st on 2020-02-02");
    quit(pty);
}

// A folder in the way of the draft makes every save of run 1 fail.
static void block_saves(const Store *store) {
    assert_int_equal(mkdir(store_path(store, "runs/1/save.draft").text, S_IRWXU), 0);
}

static void allow_saves(const Store *store) {
    assert_int_equal(rmdir(store_path(store, "runs/1/save.draft").text), 0);
}

static void an_ending_that_cannot_be_written_outlasts_a_retry(void **state) {
    const Store store = store_in(state);
    autosave_close(autosave_on_level(&store, short_level, (RunRecord){0}));
    Pty *pty = start(&store, "resume", "Paused");
    block_saves(&store);
    pty_type(pty, "pl");
    pty_await_text(pty, "Level complete");
    pty_await_text(pty, "Not saved");
    pty_type(pty, "r");
    pty_await_no_text(pty, "Level complete");
    assert_true(runs_has_spare(&store, 1));
    allow_saves(&store);
    pty_await_no_text(pty, "ot saved");
    quit(pty);
    assert_int_equal(stored_record(&store, 1).status, STATUS_WON);
    assert_int_equal(stored_score_count(&store), 1);
}

static void a_run_left_unwritten_continues_from_where_it_was(void **state) {
    const Store store = store_in(state);
    autosave_close(autosave_on_level(&store, "#@$#>#\n", (RunRecord){0}));
    Pty *pty = start(&store, "resume", "Paused");
    block_saves(&store);
    pty_type(pty, "pl");
    pty_await_text(pty, "$ 1");
    choose_from_pause(pty, "Title");
    pty_await_text(pty, "> Continue");
    pty_type(pty, "\r");
    pty_await_text(pty, "Not saved");
    pty_await_text(pty, "Paused");
    allow_saves(&store);
    pty_await_text(pty, "$ 1");
    quit(pty);
    assert_true(stored_record(&store, 1).score > 0);
}

static void assert_is_whole(const Store *store, Status status) {
    assert_false(runs_has_spare(store, 1));
    assert_int_equal(stored_record(store, 1).status, status);
    finish(start(store, "replay --verify 1", "verified"), 0);
}

static void an_ending_that_is_never_written_stays_an_ending_and_is_filed_later(void **state) {
    const Store store = store_in(state);
    autosave_close(autosave_on_level(&store, short_level, (RunRecord){0}));
    Pty *pty = start(&store, "resume", "Paused");
    block_saves(&store);
    pty_type(pty, "pl");
    pty_await_text(pty, "Level complete");
    pty_await_text(pty, "a spare is kept");
    pty_free(pty);
    finish(start(&store, "resume 1", "is over"), 2);
    finish(start(&store, "runs --delete 1", "cannot be filed until"), 2);
    allow_saves(&store);
    quit(start(&store, "", "New run"));
    assert_is_whole(&store, STATUS_WON);
    assert_int_equal(stored_score_count(&store), 1);
}

static void a_suspended_run_goes_on_from_its_spare_in_one_terminal_at_a_time(void **state) {
    const Store store = store_in(state);
    autosave_close(autosave_on_level(&store, "#@$#>#\n", (RunRecord){0}));
    Pty *first = start(&store, "resume", "Paused");
    block_saves(&store);
    pty_type(first, "pl");
    pty_await_text(first, "$ 1");
    pty_await_text(first, "a spare is kept");
    Pty *second = start(&store, "resume", "$ 1");
    pty_await_text(first, "taken over");
    quit(first);
    quit(second);
    allow_saves(&store);
    quit(start(&store, "resume", "$ 1"));
    assert_is_whole(&store, STATUS_PLAYING);
}

static void a_run_that_never_had_a_folder_gets_one_later_and_a_retried_one_does_not(void **state) {
    const Store store = store_in(state);
    write_in(&store, "runs", "A file is in the way of the folder.");
    write_in(&store, "coins.txt", "#@$$#>#\n");
    Pty *pty = start(&store, "--level coins.txt --pace step", "a spare is kept");
    pty_type(pty, "rl");
    pty_await_text(pty, "$ 1");
    quit(pty);
    assert_int_equal(unlink(store_path(&store, "runs").text), 0);
    quit(start(&store, "resume", "$ 1"));
    assert_int_equal(count_runs(&store), 1);
    assert_is_whole(&store, STATUS_PLAYING);
}

// The limit lets a frame through, but no save of a shaft.
static Pty *start_with_nowhere_to_write(const Store *store) {
    const Path command = path_of("trap '' XFSZ; cd '%s' && NO_COLOR=1 exec \"$UNDERHEEL\" "
                                 "--data-dir . --seed 1 --floor 2 --ascii",
                                 store->root);
    Pty *pty = pty_start(command.text);
    pty_await_text(pty, "Cellars");
    assert_int_equal(
        prlimit(pty->process, RLIMIT_FSIZE, &(struct rlimit){4096, RLIM_INFINITY}, NULL), 0);
    pty_type(pty, ".");
    pty_await_text(pty, "Not saved: ");
    return pty;
}

static void with_nowhere_to_write_the_game_waits_before_it_leaves(void **state) {
    const Store store = store_in(state);
    Pty *pty = start_with_nowhere_to_write(&store);
    pty_type(pty, "qq");
    pty_await_text(pty, "Ctrl-C leaves now");
    assert_int_equal(
        prlimit(pty->process, RLIMIT_FSIZE, &(struct rlimit){RLIM_INFINITY, RLIM_INFINITY}, NULL),
        0);
    finish(pty, 0);
    assert_true(stored_record(&store, 1).tick > 0);

    pty = start_with_nowhere_to_write(&store);
    pty_type(pty, "\003");
    pty_await_text(pty, "Ctrl-C leaves now");
    pty_type(pty, "\003");
    pty_await_text(pty, "could not be saved anywhere");
    finish(pty, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_run_left_before_its_first_move_is_not_kept),
        scratch_test(a_retry_replaces_a_try_whether_suspended_resumed_or_lost),
        scratch_test(a_resumed_challenge_is_retried_as_a_challenge),
        scratch_test(giving_up_files_the_score_and_leaves_the_world_alone),
        scratch_test(a_retry_from_the_report_keeps_the_run_that_was_given_up),
        scratch_test(deleting_a_daily_files_its_score_and_gives_no_second_try),
        scratch_test(runs_are_given_up_and_deleted_from_their_list),
        scratch_test(only_the_whole_daily_uses_the_try_and_restart_gives_it_up),
        scratch_test(a_daily_that_cannot_be_saved_keeps_its_try),
        scratch_test(an_old_daily_is_ranked_on_its_own_day),
        scratch_test(an_ending_that_cannot_be_written_outlasts_a_retry),
        scratch_test(a_run_left_unwritten_continues_from_where_it_was),
        scratch_test(an_ending_that_is_never_written_stays_an_ending_and_is_filed_later),
        scratch_test(a_suspended_run_goes_on_from_its_spare_in_one_terminal_at_a_time),
        scratch_test(a_run_that_never_had_a_folder_gets_one_later_and_a_retried_one_does_not),
        scratch_test(with_nowhere_to_write_the_game_waits_before_it_leaves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
