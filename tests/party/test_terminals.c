// Parties between real terminals that share a data folder.
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "../support/cmocka_all.h"
#include "../support/live_game.h"
#include "../support/party_witness.h"
#include "../support/runs.h"
#include "../support/scratch.h"
#include "underheel/base/array.h"
#include "underheel/base/phrase.h"
#include "underheel/store/party_folders.h"
#include "underheel/store/runs.h"
#include "underheel/store/scores.h"
#include "underheel/store/stored_progress.h"

#define QUIET_RUN "--party 2 --join word --seed 1 --no-monsters"
#define ANY_MOVE "hl"

static Store store_of(void **state) {
    return (Store){.root = *state, .player_folder = "."};
}

// `before` is shell commands, and may be empty.
static Pty *start_after(const char *before, void **state, const char *name, const char *options) {
    return pty_start(
        path_of("%s USER='%s' " GAME "%s --data-dir '%s'", before, name, options, (char *)*state)
            .text);
}

static Pty *start(void **state, const char *name, const char *options, const char *text) {
    Pty *pty = start_after("", state, name, options);
    pty_await_text(pty, text);
    return pty;
}

static void assert_refused(void **state, const char *options, const char *message) {
    Pty *pty = start_after("", state, "eve", options);
    assert_int_equal(pty_await_exit(pty), 2);
    assert_true(pty_has_received(pty, message));
    pty_free(pty);
}

typedef struct {
    Pty *ann;
    Pty *bob;
    Witness witness;
} Pair;

// Ann's copy is run 1, and Bob's run 2.
static Pair start_pair(void **state, const char *options) {
    Pair pair = {.bob = start(state, "bob", options, "Waiting for 1")};
    kill(pair.bob->process, SIGSTOP);
    pair.ann = start(state, "ann", options, "All are here");
    const Path save = runs_save_path(&(Store){.root = *state, .player_folder = "."}, 1);
    while (access(save.text, F_OK) != 0) {
        pty_idle(pair.ann, 1);
    }
    kill(pair.bob->process, SIGCONT);
    pty_await_text(pair.bob, "All are here");
    pair.witness = witness_open(*state, "word");
    return pair;
}

enum { BOB, ANN }; // Their seats.

static void end_pair(Pair *pair) {
    pty_free(pair->ann);
    pty_free(pair->bob);
    witness_close(&pair->witness);
}

static void an_open_party_is_listed_at_once_and_a_private_one_never(void **state) {
    Pty *bob = start(state, "bob", "", "Party");
    pty_choose(bob, "Party");
    pty_await_text(bob, "No party is open");
    pty_await_sleep(bob);
    Pty *cat = start(state, "cat", "--party 2 --join secret", "Private party of 2");
    Pty *ann = start(state, "ann", "", "Party");
    pty_choose(ann, "Party");
    pty_choose(ann, "Make an open party");
    pty_await_text(ann, "Waiting for 1 more");
    pty_await_text(bob, "Join ann");
    assert_false(pty_shows(bob, "Join cat"));
    pty_await_sleep(ann);

    pty_choose(bob, "Join by word");
    pty_type(bob, "secrte\r");
    pty_await_text(bob, "o party has the word 'secrte'");
    pty_type(bob, "\033");
    pty_await_text(bob, "Join ann");
    pty_choose(bob, "Join ann");
    pty_await_text(ann, "All are here");
    pty_await_text(bob, "All are here");
    game_interrupt_and_free(ann);
    game_interrupt_and_free(bob);
    game_interrupt_and_free(cat);
}

static void a_seat_in_a_lobby_comes_free_however_it_is_left(void **state) {
    Pty *ann = start(state, "ann", "--party 3 --join word", "Waiting for 2");
    Pty *bob = start(state, "bob", "--join WORD --hero mason", "Waiting for 1");
    pty_await_text(ann, "mason");
    pty_type(bob, "\033");
    pty_await_text(ann, "Waiting for 2");
    pty_free(bob);
    pty_free(start(state, "cat", "--join word", "Waiting for 1"));
    pty_free(start(state, "dan", "--join word", "Waiting for 1"));
    pty_free(ann);
    game_interrupt_and_free(start(state, "eve", "--party 4 --join word", "Waiting for 3"));
    assert_refused(state, "--join word", "no party has the word 'word'");
}

static void each_refusal_says_why(void **state) {
    static const char *const cases[][2] = {
        {"--party 5 --join a", "--party"},
        {"--party 1 --join a", "2 to 4 players"},
        {"--party 2 --join ''", "word"},
        {"--party 2 --join ../a", "a-z, 0-9"},
        {"--party 2 --join a --daily", "the daily is played alone"},
        {"--party 2 --join a --pace step", "live, at full speed"},
        {"--party 2 --join a --hero mason,wisp", "only your own hero"},
        {"--party 2 --join a </dev/null", "needs a terminal"},
        {"--party 3 --join word", "is for 2 players, not 3"},
        {"--join word --seed 2", "plays another run"},
        {"--party 2 --join word", "is full"},
    };
    Pair pair = start_pair(state, QUIET_RUN);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(state, cases[i][0], cases[i][1]);
    }
    end_pair(&pair);
}

static void names_stay_text(void **state) {
    Pty *ann = start(state, "a\033]0;x\a\"%s\n", "--party 3 --join word", "Waiting for 2");
    Pty *bob = start(state, "bob", "--join word", "a?]0;x?\"%s?");
    assert_false(pty_has_received(bob, "\033]0;"));
    pty_free(ann);
    pty_free(bob);
}

static void the_world_stops_only_when_all_have_paused(void **state) {
    Pair pair = start_pair(state, QUIET_RUN);
    witness_await_seat(&pair.witness, pair.bob, ANY_MOVE, BOB, false);
    pty_type(pair.bob, "p");
    pty_await_text(pair.bob, "The others can play on");
    witness_await_seat(&pair.witness, pair.ann, ANY_MOVE, BOB, true);
    pty_await_sleep(pair.bob);
    witness_await_seat(&pair.witness, pair.ann, ANY_MOVE, ANN, false);

    pty_type(pair.ann, "p");
    pty_await_sleep(pair.ann);
    witness_update(&pair.witness);
    const int64_t tick = pair.witness.world->run.tick;
    pty_await_sleep(pair.bob);
    witness_update(&pair.witness);
    assert_int_equal(pair.witness.world->run.tick, tick);
    pty_type(pair.bob, "p");
    witness_await_seat(&pair.witness, pair.bob, "", BOB, false);
    assert_true(witness_sees_away(&pair.witness, ANN));
    end_pair(&pair);
}

static void the_rest_play_on_past_a_stopped_process_and_a_dead_link(void **state) {
    Pair pair = start_pair(state, QUIET_RUN);
    witness_await_seat(&pair.witness, pair.bob, ANY_MOVE, BOB, false);
    kill(pair.bob->process, SIGSTOP);
    witness_await_seat(&pair.witness, pair.ann, ANY_MOVE, BOB, true);
    kill(pair.bob->process, SIGCONT);
    pty_await_text(pair.bob, "You stand aside");
    witness_await_seat(&pair.witness, pair.bob, ANY_MOVE, BOB, false);

    // Nobody reads Bob's terminal meanwhile.
    witness_await_seat(&pair.witness, pair.ann, ANY_MOVE, BOB, true);
    witness_await_seat(&pair.witness, pair.bob, ANY_MOVE, BOB, false);
    end_pair(&pair);
}

static void the_word_takes_over_a_seat_of_ones_own_or_of_a_stopped_process(void **state) {
    Pair pair = start_pair(state, QUIET_RUN);
    Pty *old = pair.ann;
    pair.ann = start(state, "ann", QUIET_RUN, "All are here");
    pty_await_text(old, "taken over");
    pty_free(old);

    old = pair.bob;
    witness_await_seat(&pair.witness, old, ANY_MOVE, BOB, false);
    kill(old->process, SIGSTOP);
    for (int tick = 0; tick <= TICKS_PER_SECOND; tick++) {
        witness_await_seat(&pair.witness, pair.ann, ANY_MOVE, BOB, true);
    }
    pair.bob = start(state, "eve", QUIET_RUN, "You stand aside");
    witness_await_seat(&pair.witness, pair.bob, ANY_MOVE, BOB, false);
    kill(old->process, SIGCONT);
    pty_await_text(old, "taken over");
    pty_free(old);
    game_interrupt(pair.bob);
    const Store store = store_of(state);
    witness_update(&pair.witness);
    witness_check_copy(&pair.witness, &store, 2);
    end_pair(&pair);
}

static void each_terminal_resumes_a_seat_of_its_own_at_live_pace(void **state) {
    Pair pair = start_pair(state, QUIET_RUN);
    witness_await_seat(&pair.witness, pair.bob, ANY_MOVE, BOB, false);
    game_interrupt_and_free(pair.ann);
    game_interrupt_and_free(pair.bob);
    pair.bob = start_after(CONFIG("pace = step"), state, "bob", "resume");
    pty_await_text(pair.bob, "You stand aside");
    pair.ann = start(state, "ann", "resume", "You stand aside");
    pty_type(pair.bob, "h");
    pty_type(pair.ann, "h");
    witness_await_seat(&pair.witness, pair.ann, ANY_MOVE, ANN, false);
    witness_await_seat(&pair.witness, pair.bob, ANY_MOVE, BOB, false);
    assert_true(pty_shows(pair.bob, "arrows run"));
    end_pair(&pair);
}

static void a_win_ends_every_copy_and_the_party_can_play_again(void **state) {
    Pair pair = {.bob = start_after(HALL, state, "bob", IN_HALL "--party 2 --join word")};
    pty_await_text(pair.bob, "Waiting for 1");
    pair.ann = start(state, "ann", "--join word", "All are here");
    pair.witness = witness_open(*state, "word");
    game_interrupt_and_free(pair.ann);
    pty_await_text(pair.bob, "All are here");
    pty_type(pair.bob, "l");
    pty_await_text(pair.bob, "Level complete");
    pty_await_effect(pair.bob, "\r");
    pty_await_text(pair.bob, "Waiting for 1");

    const Store store = store_of(state);
    witness_update(&pair.witness);
    for (int id = 1; id <= 2; id++) {
        witness_check_copy(&pair.witness, &store, id);
        assert_int_equal(stored_record(&store, id).status, STATUS_WON);
    }
    assert_int_not_equal(access(party_folder(*state, pair.witness.party->id).text, F_OK), 0);
    pair.ann = start(state, "ann", "--join word", "All are here");
    end_pair(&pair);
}

static void run_command(void **state, const char *options, const char *text) {
    Pty *pty = start_after("", state, "eve", options);
    assert_int_equal(pty_await_exit(pty), 0);
    assert_true(pty_has_received(pty, text));
    pty_free(pty);
}

static void a_party_has_one_row_in_its_own_table_for_as_far_as_it_got(void **state) {
    const Store store = store_of(state);
    Pair pair = start_pair(state, "--party 2 --join word");
    run_command(state, "runs --give-up 1", "1st among parties of 2");
    pty_await_text(pair.ann, "taken over");
    assert_refused(state, "--join word", "is full");
    pty_free(start(state, "ann", "--join word", "since you left it"));
    witness_await_seat(&pair.witness, pair.bob, "..", BOB, false);
    pty_type(pair.bob, "q");
    pty_choose(pair.bob, "Give up");
    pty_await_text(pair.bob, "You leave for good");
    pty_choose(pair.bob, "Give up");
    pty_await_text(pair.bob, "1st among parties of 2");

    const Scores scores = stored_scores(&store, (ScoreQuery){.party_size = 2, .most_rows = 9});
    assert_int_equal(scores.count, 1);
    assert_int_equal(scores.all[0].record.id, 2);
    free(scores.all);
    assert_int_equal(stored_score_count(&store), 0);
    run_command(state, "scores", "All time, parties of 2");
    run_command(state, "scores --json", "bob, ann");
    assert_true(party_is_over(*state, pair.witness.party->id));

    Progress progress;
    Problem problem;
    assert_true(stored_progress_read(&store, &progress, &problem));
    assert_int_equal(progress.modes.count, 0);
    assert_true(bit_set_has(progress.deeds.zones, pair.witness.world->floor.info.zone));
    end_pair(&pair);
}

static void deleting_every_copy_removes_the_party(void **state) {
    Pair pair = start_pair(state, QUIET_RUN);
    run_command(state, "runs --delete 1", "deleted");
    witness_await_seat(&pair.witness, pair.bob, ANY_MOVE, BOB, false);
    assert_false(party_is_over(*state, pair.witness.party->id));
    game_interrupt(pair.bob);
    run_command(state, "runs --delete 2", "deleted");
    assert_int_not_equal(access(party_folder(*state, pair.witness.party->id).text, F_OK), 0);
    end_pair(&pair);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(an_open_party_is_listed_at_once_and_a_private_one_never),
        scratch_test(a_seat_in_a_lobby_comes_free_however_it_is_left),
        scratch_test(each_refusal_says_why),
        scratch_test(names_stay_text),
        scratch_test(the_world_stops_only_when_all_have_paused),
        scratch_test(the_rest_play_on_past_a_stopped_process_and_a_dead_link),
        scratch_test(the_word_takes_over_a_seat_of_ones_own_or_of_a_stopped_process),
        scratch_test(each_terminal_resumes_a_seat_of_its_own_at_live_pace),
        scratch_test(a_win_ends_every_copy_and_the_party_can_play_again),
        scratch_test(a_party_has_one_row_in_its_own_table_for_as_far_as_it_got),
        scratch_test(deleting_every_copy_removes_the_party),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
