// Follows a party's log from outside, as the truth that its members' screens and files must match.
#pragma once

#include "pseudo_terminal.h"
#include "underheel/level/pack.h"
#include "underheel/party/party.h"

typedef struct {
    Party *party;
    const Pack *pack;
    World *world;
    uint64_t *hashes; // Of the world at each tick so far.
    int hash_count;
    Commands last; // Of the last tick.
} Witness;

// For a party that has started. It goes on reading the log even after that is deleted.
Witness witness_open(const char *root, const char *word);
void witness_close(Witness *witness);
// Fails the test if a logged tick is not of the world that those before it led to.
void witness_update(Witness *witness);

static inline bool witness_sees_end(const Witness *witness) {
    return witness->world->run.status != STATUS_PLAYING;
}

static inline bool witness_sees_away(const Witness *witness, int seat) {
    return (commands_get(witness->last, seat) & BUTTON_AWAY) != 0;
}

// Types the keys again and again until a new tick shows that the seat's hero is away, or is not, or
// until the run has ended. `pty` is a member's who plays.
void witness_await_seat(Witness *witness, Pty *pty, const char *keys, int seat, bool is_away);
// Fails the test unless the run's save is of the party's world, and its recording verifies that
// far.
void witness_check_copy(const Witness *witness, const Store *store, int id);
