#include "party_witness.h"

#include <stdlib.h>
#include <unistd.h>

#include "cmocka_all.h"
#include "runs.h"
#include "underheel/base/array.h"
#include "underheel/game/run.h"
#include "underheel/io/clock.h"
#include "underheel/party/catch_up.h"
#include "underheel/party/lobby.h"
#include "underheel/replay/verify.h"
#include "underheel/store/runs.h"

enum { KEY_GAP_MS = 100 };

Witness witness_open(const char *root, const char *word) {
    PartyWord parsed;
    Problem problem;
    assert_true(party_word_parse(text_of(word), &parsed, &problem));
    Witness witness = {.party = party_find(root, &parsed), .world = world_create()};
    assert_non_null(witness.party);
    party_read(witness.party);
    const PartyState *state = &witness.party->state;
    assert_int_equal(state->phase, PARTY_STARTED);

    const RunOptions options = party_state_options(state);
    const bool has_levels = state->terms.level[0] != '\0';
    witness.pack = has_levels ? lobby_read_pack(witness.party, &problem) : NULL;
    assert_true(has_levels == (witness.pack != NULL));
    run_start_pack(witness.world, &options, witness.pack);
    ARRAY_APPEND(witness.hashes, witness.hash_count, world_hash(witness.world));
    witness_update(&witness);
    return witness;
}

void witness_close(Witness *witness) {
    party_close(witness->party);
    pack_release(witness->pack);
    free(witness->world);
    free(witness->hashes);
}

void witness_update(Witness *witness) {
    const PartyState *state = &witness->party->state;
    party_read(witness->party);
    assert_int_equal(state->epoch, 0);
    while (witness->world->run.tick < state->tick) {
        assert_false(witness_sees_end(witness));
        assert_true(catch_up_can_follow(state, witness->world));
        Events events;
        witness->last = party_state_tick(state, witness->world->run.tick)->commands;
        run_step_pack(witness->world, witness->pack, witness->last, &events);
        ARRAY_APPEND(witness->hashes, witness->hash_count, world_hash(witness->world));
    }
}

typedef struct {
    Witness *witness;
    const char *keys;
    int64_t *typed_ms;
    int64_t from_tick;
    int seat;
    bool is_away;
} SeatWait;

static bool shows_seat(Pty *pty, const void *context) {
    const SeatWait *wait = context;
    witness_update(wait->witness);
    if (witness_sees_end(wait->witness) ||
        (wait->witness->world->run.tick > wait->from_tick &&
         witness_sees_away(wait->witness, wait->seat) == wait->is_away)) {
        return true;
    }
    if (clock_now_ms() - *wait->typed_ms >= KEY_GAP_MS) {
        *wait->typed_ms = clock_now_ms();
        pty_type(pty, wait->keys);
    }
    return false;
}

void witness_await_seat(Witness *witness, Pty *pty, const char *keys, int seat, bool is_away) {
    witness_update(witness);
    const SeatWait wait = {.witness = witness,
                           .keys = keys,
                           .typed_ms = &(int64_t){0},
                           .from_tick = witness->world->run.tick,
                           .seat = seat,
                           .is_away = is_away};
    pty_await(pty, shows_seat, &wait, is_away ? "a hero going away" : "a hero playing");
}

void witness_check_copy(const Witness *witness, const Store *store, int id) {
    const RunRecord record = stored_record(store, id);
    assert_true(record.party.id == witness->party->id);
    assert_in_range(record.tick, 0, witness->hash_count - 1);
    assert_true(record.hash == witness->hashes[record.tick]);
    assert_int_equal(record.segment, 1);

    const Path recording = runs_recording_path(store, id, 1);
    Verification verification;
    Problem problem;
    assert_int_equal(verify_recording(recording.text, &verification, &problem), EXIT_STATUS_FINE);
    assert_true(verification.ticks >= record.tick);
}
