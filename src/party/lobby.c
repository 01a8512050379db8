#include "underheel/party/lobby.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "underheel/base/array.h"
#include "underheel/io/file.h"
#include "underheel/io/system.h"
#include "underheel/party/lobby_news.h"
#include "underheel/party/seats.h"
#include "underheel/store/secret_seeds.h"

enum { MOST_LEVEL_BYTES = 64 << 20 };

static const char LEVEL_FILE[] = "level.txt";

Lobby lobby_describe(const Party *party) {
    Lobby lobby = {.terms = party->state.terms, .own_seat = party->seat};
    for (int seat = 0; seat < party->state.size; seat++) {
        lobby.members[seat] = party->state.members[seat];
        lobby.is_taken[seat] = seat == party->seat || party_seat_is_in_use(party, seat);
        lobby.taken_count += lobby.is_taken[seat] ? 1 : 0;
    }
    return lobby;
}

// The entry counts only if nobody has taken a seat since the log was last read.
static void conclude(Party *party, EntryKind kind) {
    Problem ignored; // It is tried again at the next review.
    party_append(party, &(Entry){.kind = kind, .seatings = party->state.seatings}, &ignored);
    party_read_lobby(party);
}

static bool is_empty(const Party *party) {
    for (int seat = 0; seat < party->state.size; seat++) {
        if (seats_is_locked_by_other(party->seats_fd, seat, SEAT_CLAIMED)) {
            return false;
        }
    }
    return true;
}

// For a party in which this process has no seat.
static bool remove_if_empty(Party *party) {
    party_read_lobby(party);
    if (party->state.phase == PARTY_GATHERING && is_empty(party)) {
        conclude(party, ENTRY_DISBAND);
    }
    if (party->state.phase != PARTY_DISBANDED) {
        return false;
    }
    party_remove(party);
    return true;
}

Party *lobby_find(const char *root, const PartyWord *word) {
    Party *party = party_find(root, word);
    if (party != NULL && remove_if_empty(party)) {
        party_close(party);
        return NULL;
    }
    return party;
}

static bool is_seated(const Party *party, int seat, const Member *member) {
    const Member *seated = &party->state.members[seat];
    return strcmp(seated->player_folder, member->player_folder) == 0 &&
           strcmp(seated->name, member->name) == 0 && seated->hero == member->hero;
}

Seating lobby_take_seat(Party *party, const Member *member, Problem *problem) {
    int seat = 0;
    while (seat < party->state.size && !seats_lock(party->seats_fd, seat, SEAT_CLAIMED)) {
        seat++;
    }
    if (seat == party->state.size) {
        return SEATING_FULL;
    }
    const Entry entry = {.kind = ENTRY_SEAT, .seat = seat, .member = *member};
    if (!party_append(party, &entry, problem)) {
        return SEATING_FAILED;
    }
    party_read_lobby(party);
    if (party->state.phase == PARTY_DISBANDED || !is_seated(party, seat, member)) {
        return SEATING_RACED;
    }
    party->seat = seat;
    seats_lock(party->seats_fd, seat, SEAT_TAKEN);
    return SEATING_DONE;
}

static bool write_pack(const Party *party, const Pack *pack, Problem *problem) {
    const Path path = party_path(party, LEVEL_FILE);
    Buffer text = {0};
    pack_write(pack, &text);
    const bool is_written = file_write(path.text, buffer_text(&text), problem);
    buffer_free(&text);
    return is_written;
}

Pack *lobby_read_pack(const Party *party, Problem *problem) {
    const Path path = party_path(party, LEVEL_FILE);
    Buffer text = {0};
    Pack *pack = file_read(path.text, MOST_LEVEL_BYTES, &text, problem)
                     ? pack_parse(buffer_text(&text), problem)
                     : NULL;
    if (pack != NULL) {
        pack_set_name(pack, text_of(party->state.terms.level));
    }
    buffer_free(&text);
    return pack;
}

// The word comes last, so that nobody finds the party empty.
static Seating set_up(Party *party, const PartyTerms *terms, const Pack *pack, const Member *member,
                      Problem *problem) {
    if ((pack != NULL && !write_pack(party, pack, problem)) ||
        !party_append(party, &(Entry){.kind = ENTRY_TERMS, .terms = *terms}, problem)) {
        return SEATING_FAILED;
    }
    party_read_lobby(party);
    const Seating seating = lobby_take_seat(party, member, problem);
    if (seating != SEATING_DONE || party_claim_word(party)) {
        return seating;
    }
    if (errno == EEXIST) {
        return SEATING_RACED;
    }
    file_problem(problem, party->root, "make the party");
    return SEATING_FAILED;
}

Seating lobby_create(const char *root, const PartyTerms *terms, const Pack *pack,
                     const Member *member, Party **party, Problem *problem) {
    *party = party_open(root, system_random() | 1U, problem); // No id is 0.
    if (*party == NULL) {
        return SEATING_FAILED;
    }
    const Seating seating = set_up(*party, terms, pack, member, problem);
    if (seating != SEATING_DONE) {
        party_remove(*party);
        party_close(*party);
        *party = NULL;
    }
    return seating;
}

static bool is_ready(const Party *party) {
    return party->state.phase == PARTY_GATHERING &&
           lobby_describe(party).taken_count == party->state.size;
}

void lobby_review(Party *party) {
    party_read_lobby(party);
    if (is_ready(party)) {
        conclude(party, ENTRY_START);
        if (party->state.phase == PARTY_STARTED) {
            lobby_news_send(party->root);
        }
    }
}

void lobby_leave(Party *party) {
    seats_unlock_all(party->seats_fd);
    party->seat = NO_SEAT;
    remove_if_empty(party);
    lobby_news_send(party->root);
    party_close(party);
}

static int compare_fullest_first(const void *first, const void *second) {
    const Lobby *a = first;
    const Lobby *b = second;
    const int order = (party_terms_size(&a->terms) - a->taken_count) -
                      (party_terms_size(&b->terms) - b->taken_count);
    return order != 0 ? order : strcmp(a->terms.word.text, b->terms.word.text);
}

static void add_if_open(const Party *party, Lobbies *lobbies) {
    const PartyState *state = &party->state;
    if (state->phase == PARTY_GATHERING && !state->terms.is_private &&
        state->rules == RULES_NUMBER && !is_ready(party)) {
        ARRAY_APPEND(lobbies->all, lobbies->count, lobby_describe(party));
    }
}

Lobbies lobbies_list(const char *root) {
    Lobbies lobbies = {0};
    int count = 0;
    PartyWord *words = party_list_words(root, &count);
    for (int i = 0; i < count; i++) {
        Party *party = lobby_find(root, &words[i]);
        if (party != NULL) {
            add_if_open(party, &lobbies);
            party_close(party);
        }
    }
    free(words);
    if (lobbies.count > 1) {
        qsort(lobbies.all, (size_t)lobbies.count, sizeof *lobbies.all, compare_fullest_first);
    }
    return lobbies;
}
