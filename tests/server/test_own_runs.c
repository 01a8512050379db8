// A guest's own runs, behind a real sshd: retrying, managing them by command, and coming back.
#include "../support/cmocka_all.h"
#include "../support/hall.h"
#include "../support/runs.h"
#include "underheel/base/phrase.h"

static void run_command(const Visitor *visitor, const char *command, const char *answer) {
    Pty *pty = visitor_connect(visitor, command);
    pty_await_text(pty, answer);
    pty_await_exit(pty);
    pty_free(pty);
}

static void leave(Pty *pty) {
    pty_type(pty, "\003");
    pty_await_exit(pty);
    pty_free(pty);
}

static void start_and_leave(const Visitor *visitor, const char *options) {
    Pty *pty = visitor_connect(visitor, options);
    pty_await_text(pty, "Cellars");
    leave(pty);
}

static void retries_take_no_room_from_a_ranked_replay(void **state) {
    const Visitor ann = visitor_named(*state, "Ann");
    const Store store = visitor_store(&ann);
    start_and_leave(&ann, "--hero mason");
    run_command(&ann, "runs --give-up 1", "1st of all time");

    Pty *pty = visitor_connect(&ann, "");
    pty_await_text(pty, "New run");
    pty_choose(pty, "Levels");
    pty_await_text(pty, "enter play");
    pty_choose(pty, "5  The toll");
    for (int retry = 0; retry < 45; retry++) {
        pty_type(pty, "rp");
    }
    pty_type(pty, "\r");
    pty_await_text(pty, "> Resume");
    leave(pty);
    const RunIds ids = runs_list(&store);
    assert_int_equal(ids.count, 2);
    assert_string_equal(stored_record(&store, 1).cause, "gave up");
    free(ids.all);
}

static void a_guest_lists_and_deletes_only_their_own_runs(void **state) {
    const Visitor bob = visitor_named(*state, "Bob");
    const Visitor cat = visitor_named(*state, "Cat");
    start_and_leave(&bob, "--seed 5");
    run_command(&cat, "runs --delete 1", "there is no run '1'");
    run_command(&bob, "runs --json", "\"seed\": \"5\"");
    run_command(&bob, "runs", "suspended");
    run_command(&bob, "runs --delete 1", "Run 1 is deleted");
    run_command(&bob, "runs", "No runs yet");
}

static void a_guest_has_their_own_record(void **state) {
    const Visitor eve = visitor_named(*state, "Eve");
    const Visitor fay = visitor_named(*state, "Fay");
    start_and_leave(&eve, "--hero mason");
    run_command(&eve, "runs --delete 1", "Run 1 is deleted");
    const char *const answers[] = {"{\"runs\": 1,", "{\"runs\": 0,"};
    for (int i = 0; i < COUNT_OF(answers); i++) {
        Pty *pty = visitor_connect(i == 0 ? &eve : &fay, "record --json");
        assert_int_equal(pty_await_exit(pty), 0);
        assert_true(pty_has_received(pty, answers[i]));
        pty_free(pty);
    }
}

static void a_dead_link_comes_back_to_the_run_that_was_open(void **state) {
    const Visitor dee = visitor_named(*state, "Dee");
    start_and_leave(&dee, "--seed 5 --floor 2");
    start_and_leave(&dee, "--seed 5");
    Pty *pty = visitor_connect(&dee, "");
    pty_await_text(pty, "Continue");
    pty_choose(pty, "Replays");
    pty_await_text(pty, "x delete");
    pty_type(pty, "j\r");
    pty_await_text(pty, "Paused");
    pty_free(pty);

    pty = visitor_connect(&dee, "");
    pty_await_text(pty, "Paused");
    assert_true(pty_shows(pty, "floor 2"));
    leave(pty);
}

static void each_short_mode_is_ranked_in_its_own_table(void **state) {
    const Visitor gus = visitor_named(*state, "Gus");
    static const char *const modes[] = {"hunt", "plunge"};
    for (int i = 0; i < COUNT_OF(modes); i++) {
        Pty *pty = visitor_connect(&gus, phrase_of("--mode %s", modes[i]).text);
        pty_await_text(pty, "pause");
        pty_type(pty, "q");
        pty_choose(pty, "Give up");
        pty_await_text(pty, "> Cancel");
        pty_choose(pty, "Give up");
        pty_await_text(pty, phrase_of("Underheel %s: the wanderer gave up", modes[i]).text);
        assert_true(pty_shows(pty, "1st"));
        leave(pty);
        run_command(&gus, "scores", phrase_of("Your best runs: %s", modes[i]).text);
    }
}

static int open_hall(void **state) {
    *state = hall_open("--max-disk 512");
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(retries_take_no_room_from_a_ranked_replay),
        cmocka_unit_test(a_guest_lists_and_deletes_only_their_own_runs),
        cmocka_unit_test(a_guest_has_their_own_record),
        cmocka_unit_test(each_short_mode_is_ranked_in_its_own_table),
        cmocka_unit_test(a_dead_link_comes_back_to_the_run_that_was_open),
    };
    return cmocka_run_group_tests(tests, open_hall, hall_teardown);
}
