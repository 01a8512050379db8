// One process's hold on a party: its log, as far as it has been read, and its seats.
#pragma once

#include "underheel/party/state.h"
#include "underheel/store/store.h"

enum { NO_SEAT = -1 };

typedef struct {
    const char *root;
    uint64_t id;
    bool was_over; // As it was opened. Its files may have been made again since.
    int log_fd;
    int64_t read_bytes;
    Buffer unread; // The start of a line that is not whole yet.
    PartyState state;
    int seats_fd;
    int seat; // This process's, or NO_SEAT.
} Party;

// Makes whichever of its files are missing, and reads nothing. `root` must last as long as it does.
Party *party_open(const char *root, uint64_t id, Problem *problem);
// NULL if its files are gone.
Party *party_open_existing(const char *root, uint64_t id);
// Frees its seat for now.
void party_close(Party *party);

// Brings `state` up to the end of the log.
void party_read(Party *party);
// The same, but it need not go beyond the start of the run.
void party_read_lobby(Party *party);
// Only the next read tells whether the entry counts.
bool party_append(Party *party, const Entry *entry, Problem *problem);
// Puts on the disk what the log has so far, so that no copy of the run is ever ahead of it.
void party_sync(const char *root, uint64_t id);

// One of its files.
Path party_path(const Party *party, const char *name);
// Whether another process has that seat just now.
bool party_seat_is_in_use(const Party *party, int seat);

// The party that has the word, unread, or NULL.
Party *party_find(const char *root, const PartyWord *word);
// False with errno set, to EEXIST if another party has it.
bool party_claim_word(const Party *party);
// The words that parties have. Release them with free().
PartyWord *party_list_words(const char *root, int *count);

// For a run that has ended. Its word comes free.
void party_end(const Party *party);
// Deletes its files and frees its word.
void party_remove(const Party *party);
