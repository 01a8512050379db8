// Gathering a party: making one, taking a seat in it, and starting once every seat is taken.
#pragma once

#include "underheel/level/pack.h"
#include "underheel/party/party.h"

typedef enum {
    SEATING_DONE,
    SEATING_FULL,
    SEATING_RACED,  // Another process has just made or disbanded it, so look for its word again.
    SEATING_FAILED, // The problem says why.
} Seating;

// Makes a party with the member in its first seat. `pack` may be NULL.
Seating lobby_create(const char *root, const PartyTerms *terms, const Pack *pack,
                     const Member *member, Party **party, Problem *problem);
// The party that has the word, read as far as its start, or NULL. One that all have left is
// removed.
Party *lobby_find(const char *root, const PartyWord *word);
Seating lobby_take_seat(Party *party, const Member *member, Problem *problem);
// Reads what has changed, and starts the party if it is full.
void lobby_review(Party *party);
Lobby lobby_describe(const Party *party);
// Closes the party, and removes it if it is now empty.
void lobby_leave(Party *party);
// The levels of a party whose terms name some. NULL on failure.
Pack *lobby_read_pack(const Party *party, Problem *problem);

// The open parties that have a free seat, the nearest to full first. Call it while in none.
Lobbies lobbies_list(const char *root);
