// Real members are killed and hung up on at random. KILLS sets how many times.
#include <poll.h>
#include <signal.h>
#include <stdlib.h>

#include "../support/cmocka_all.h"
#include "../support/live_game.h"
#include "../support/party_witness.h"
#include "../support/runs.h"
#include "../support/scratch.h"
#include "underheel/base/phrase.h"
#include "underheel/store/runs.h"

enum { SIZE = 3, USUAL_KILLS = 16, MOST_KILLS_A_RUN = 20, LONGEST_PLAY_MS = 300 };

// Two keys, so that neither is taken for a held one.
#define ANY_MOVE "hl"

typedef struct {
    Store store;
    Random random;
    Pty *members[SIZE]; // By seat.
    Witness witness;
    int kills;
} Trial;

static Pty *connect_member(const Trial *trial, int seat, const char *options) {
    return pty_start(path_of("USER=member%d " GAME "--data-dir '%s' --join word %s", seat,
                             trial->store.root, options)
                         .text);
}

static void gather(Trial *trial) {
    const Phrase options =
        phrase_of("--party %d --seed %d --floor %d", SIZE, random_below(&trial->random, 1000),
                  random_between(&trial->random, 1, 14));
    for (int seat = 0; seat < SIZE; seat++) {
        trial->members[seat] = connect_member(trial, seat, options.text);
        pty_await_text(trial->members[seat], seat < SIZE - 1 ? "Waiting for" : PLAYING);
    }
    trial->witness = witness_open(trial->store.root, "word");
}

static void play_a_while(Trial *trial) {
    for (int ms = random_below(&trial->random, LONGEST_PLAY_MS); ms > 0; ms -= 10 * SIZE) {
        for (int seat = 0; seat < SIZE; seat++) {
            pty_type(trial->members[seat], (char[]){"hjkl f"[random_below(&trial->random, 6)], 0});
            pty_idle(trial->members[seat], 5);
        }
    }
    poll(NULL, 0, random_below(&trial->random, TICK_MS));
}

static void strike(Trial *trial, int seat) {
    Pty *victim = trial->members[seat];
    if (random_toss(&trial->random)) {
        kill(victim->process, SIGKILL);
    } else {
        pty_hang_up(victim);
    }
    trial->kills++;
}

static void await_death(Trial *trial, int seat) {
    pty_await_exit(trial->members[seat]);
    pty_free(trial->members[seat]);
    trial->members[seat] = NULL;
}

static bool is_back_or_over(Pty *pty, const void *witness) {
    witness_update((Witness *)witness);
    return pty_shows(pty, PLAYING) || witness_sees_end(witness);
}

// One member, or now and then all. The rest must play on, and each must get back into the run.
static void strike_and_return(Trial *trial) {
    Witness *witness = &trial->witness;
    const int first = random_below(&trial->random, SIZE);
    const int count = random_percent(&trial->random, 15) ? SIZE : 1;
    for (int i = 0; i < count; i++) {
        strike(trial, (first + i) % SIZE);
    }
    for (int i = 0; i < count; i++) {
        await_death(trial, (first + i) % SIZE);
    }
    if (count == 1) {
        witness_await_seat(witness, trial->members[(first + 1) % SIZE], ANY_MOVE, first, true);
    }
    for (int i = 0; i < count; i++) {
        const int seat = (first + i) % SIZE;
        trial->members[seat] = connect_member(trial, seat, "");
        pty_await(trial->members[seat], is_back_or_over, witness, "coming back");
        witness_await_seat(witness, trial->members[seat], ANY_MOVE, seat, false);
    }
}

// Each copy, resumed and left with no key pressed, must come to the party's last tick.
static void check_copies(Trial *trial) {
    const Witness *witness = &trial->witness;
    const RunIds ids = runs_list(&trial->store);
    int copies[SIZE] = {0};
    for (int i = 0; i < ids.count; i++) {
        Problem problem;
        const StoredRun run = runs_peek(&trial->store, ids.all[i], &problem);
        assert_true(run.state == SAVE_GOOD || run.state == SAVE_MISSING);
        if (run.state == SAVE_MISSING || run.record.party.id != witness->party->id) {
            continue;
        }
        witness_check_copy(witness, &trial->store, ids.all[i]);
        if (stored_run_is_suspended(&run)) {
            game_interrupt_and_free(game_start(
                path_of(GAME "resume %d --data-dir '%s'", ids.all[i], trial->store.root).text,
                "Score"));
        }
        witness_check_copy(witness, &trial->store, ids.all[i]);
        assert_int_equal(stored_record(&trial->store, ids.all[i]).tick, witness->world->run.tick);
        copies[run.record.party.seat]++;
    }
    for (int seat = 0; seat < SIZE; seat++) {
        assert_int_equal(copies[seat], 1);
    }
    free(ids.all);
}

static void play_one_run(Trial *trial, int last_kill) {
    gather(trial);
    while (trial->kills < last_kill && !witness_sees_end(&trial->witness)) {
        play_a_while(trial);
        strike_and_return(trial);
    }
    for (int seat = 0; seat < SIZE; seat++) {
        kill(trial->members[seat]->process, SIGTERM);
        await_death(trial, seat);
    }
    witness_update(&trial->witness);
    check_copies(trial);
    party_end(trial->witness.party); // Frees the word for the next run.
    witness_close(&trial->witness);
}

static void no_run_is_lost_or_split(void **state) {
    const char *asked = getenv("KILLS");
    const int kills = asked != NULL ? (int)strtol(asked, NULL, DECIMAL) : USUAL_KILLS;
    Trial trial = {.store = {.root = *state, .player_folder = "."}, .random = {(uint64_t)kills}};
    while (trial.kills < kills) {
        play_one_run(&trial, int_min(trial.kills + MOST_KILLS_A_RUN, kills));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(no_run_is_lost_or_split)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
