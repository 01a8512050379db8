// Earning heroes and ranks in the real program.
#include <signal.h>

#include "../support/cmocka_all.h"
#include "../support/pseudo_terminal.h"
#include "../support/runs.h"
#include "../support/scratch.h"
#include "../support/staged_runs.h"

static Store store_in(void **state) {
    return (Store){.root = *state, .player_folder = "."};
}

static Pty *start(const Store *store, const char *arguments, const char *first_text) {
    Pty *pty =
        pty_start(path_of("exec \"$UNDERHEEL\" %s --data-dir '%s'", arguments, store->root).text);
    pty_await_text(pty, first_text);
    return pty;
}

static void quit(Pty *pty) {
    pty_type(pty, "\003");
    assert_int_equal(pty_await_exit(pty), 0);
}

static void start_and_quit(const Store *store, const char *arguments, const char *text) {
    Pty *pty = start(store, arguments, text);
    quit(pty);
    pty_free(pty);
}

static bool has_saved_floor_5(Pty *pty, const void *store) {
    (void)pty;
    return stored_record(store, 1).depth == 5;
}

static void a_hero_is_earned_and_outlasts_a_kill(void **state) {
    const Store store = store_in(state);
    staged_run_store(&store, (StagedRun){.options.depth = 4, .is_at_exit = true});
    Pty *pty = start(&store, "resume", "Paused");
    pty_type(pty, "p.");
    pty_await_text(pty, "a new hero: the assassin");
    pty_await(pty, has_saved_floor_5, &store, "a save");
    kill(pty->process, SIGKILL);
    pty_await_exit(pty);
    pty_free(pty);

    pty = start(&store, "", "Continue");
    pty_type(pty, "jh");
    pty_await_text(pty, "< assassin >");
    pty_type(pty, "\r");
    pty_await_text(pty, "floor 1");
    quit(pty);
    pty_free(pty);
    assert_int_equal(stored_record(&store, 2).run_class, CLASS_LIVE);
    start_and_quit(&store, "", "< assassin >");
}

static void what_is_locked_can_be_played_but_is_not_ranked(void **state) {
    const Store store = store_in(state);
    start_and_quit(&store, "--hero wisp", "The wisp is locked");
    start_and_quit(&store, "--rank 1", "Rank 1 is locked");
    start_and_quit(&store, "--daily --hero gorgon", "The gorgon is locked");
    for (int id = 1; id <= 3; id++) {
        assert_int_equal(stored_record(&store, id).run_class, CLASS_UNRANKED);
    }
    start_and_quit(&store, "", "< wanderer >");
    start_and_quit(&store, "--daily", "your one ranked try");
}

static void a_win_opens_the_next_rank(void **state) {
    const Store store = store_in(state);
    staged_run_store(&store, (StagedRun){.options.depth = SECRET_DEPTH, .is_at_exit = true});
    Pty *pty = start(&store, "resume", "Paused");
    pty_type(pty, "p.");
    pty_await_text(pty, "Rank 1 is open");
    pty_idle(pty, 400);
    pty_type(pty, "\r");
    pty_await_text(pty, "floor 1 ");
    quit(pty);
    pty_free(pty);
    assert_int_equal(stored_record(&store, 2).difficulty, 1);
    assert_int_equal(stored_record(&store, 2).run_class, CLASS_LIVE);
    start_and_quit(&store, "--rank 2", "Rank 2 is locked");
}

static void the_result_is_left_on_the_terminal(void **state) {
    const Store store = store_in(state);
    staged_run_store(&store, (StagedRun){.options.seed = 4321, .hearts = 1});
    Pty *pty = start(&store, "resume", "Paused");
    pty_type(pty, "p.");
    pty_await_text(pty, "You died");
    quit(pty);
    assert_true(pty_shows(pty, "Underheel: the wanderer died on floor 1 (spikes)\n[X] 0 points"));
    assert_true(pty_shows(pty, "seed 4321"));
    pty_free(pty);
    pty = start(&store, "record --json", "secret");
    assert_true(pty_has_received(pty, "\"killers\": [{\"cause\": \"spikes\", \"deaths\": 1}]"));
    pty_free(pty);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_hero_is_earned_and_outlasts_a_kill),
        scratch_test(what_is_locked_can_be_played_but_is_not_ranked),
        scratch_test(a_win_opens_the_next_rank),
        scratch_test(the_result_is_left_on_the_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
