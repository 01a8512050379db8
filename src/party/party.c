#include "underheel/party/party.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "underheel/base/memory.h"
#include "underheel/io/file.h"
#include "underheel/io/folder.h"
#include "underheel/party/seats.h"
#include "underheel/store/party_folders.h"

enum { READ_BYTES = 4096 };

// A word is a symbolic link to its party's folder.
#define WORDS_FOLDER PARTIES_FOLDER "/words"
#define LINK_PREFIX "../"

Path party_path(const Party *party, const char *name) {
    const Path folder = party_folder(party->root, party->id);
    return path_of("%s/%s", folder.text, name);
}

// NULL with errno set.
static Party *open_files(const char *root, uint64_t id, int create_flag) {
    Party *party = memory_reserve(sizeof *party);
    *party = (Party){.root = root, .id = id, .seats_fd = -1, .seat = NO_SEAT};
    const Path log = party_log_path(root, id);
    const Path seats = party_path(party, "seats");
    party->log_fd = open(log.text, O_RDWR | O_APPEND | O_CLOEXEC | create_flag, S_IRUSR | S_IWUSR);
    if (party->log_fd >= 0) {
        party->seats_fd = open(seats.text, O_RDWR | O_CLOEXEC | O_CREAT, S_IRUSR | S_IWUSR);
    }
    if (party->seats_fd < 0) {
        party_close(party);
        return NULL;
    }
    return party;
}

Party *party_open(const char *root, uint64_t id, Problem *problem) {
    const Path folder = party_folder(root, id);
    const bool was_over = party_is_over(root, id);
    if (!file_make_folders(folder.text, problem)) {
        return NULL;
    }
    Party *party = open_files(root, id, O_CREAT);
    if (party == NULL) {
        file_problem(problem, folder.text, "open the party");
        return NULL;
    }
    const Path log = party_log_path(root, id);
    file_sync_name(log.text);
    party->was_over = was_over;
    return party;
}

Party *party_open_existing(const char *root, uint64_t id) {
    return open_files(root, id, 0);
}

void party_close(Party *party) {
    if (party->seats_fd >= 0) {
        close(party->seats_fd);
    }
    if (party->log_fd >= 0) {
        close(party->log_fd);
    }
    buffer_free(&party->unread);
    party_state_free(&party->state);
    free(party);
}

// False once it has come to the end.
static bool read_more(Party *party) {
    Buffer *unread = &party->unread;
    char *room = buffer_reserve(unread, READ_BYTES);
    const ssize_t got = pread(party->log_fd, room, READ_BYTES, party->read_bytes);
    if (got <= 0) {
        return false;
    }
    party->read_bytes += got;
    buffer_commit(unread, (size_t)got);
    if (memchr(room, '\n', (size_t)got) != NULL) {
        const Text rest = party_state_read(&party->state, buffer_text(unread));
        memmove(unread->bytes, rest.start, rest.length);
        unread->length = rest.length;
    }
    return got == READ_BYTES;
}

void party_read(Party *party) {
    while (read_more(party)) {
    }
}

void party_read_lobby(Party *party) {
    while (party->state.phase != PARTY_STARTED && read_more(party)) {
    }
}

// One write, so that no other process's entry can come in the middle of it.
bool party_append(Party *party, const Entry *entry, Problem *problem) {
    Buffer line = {0};
    // A crash or a full disk may have cut the last line.
    buffer_add_string(&line, party->unread.length > 0 ? "\n" : "");
    entry_encode(entry, &line);
    const bool is_written = file_write_all(party->log_fd, buffer_text(&line));
    if (!is_written) {
        const Path log = party_log_path(party->root, party->id);
        file_problem(problem, log.text, "write it");
    }
    buffer_free(&line);
    return is_written;
}

void party_sync(const char *root, uint64_t id) {
    const Path path = party_log_path(root, id);
    const int log_fd = open(path.text, O_WRONLY | O_CLOEXEC);
    if (log_fd >= 0) {
        fsync(log_fd);
        close(log_fd);
    }
}

bool party_seat_is_in_use(const Party *party, int seat) {
    return seats_is_locked_by_other(party->seats_fd, seat, SEAT_TAKEN);
}

static Path word_path(const char *root, const PartyWord *word) {
    return path_of("%s/" WORDS_FOLDER "/%s", root, word->text);
}

// 0 if no party has it.
static uint64_t id_with_word(const char *root, const PartyWord *word) {
    const Path link = word_path(root, word);
    char target[sizeof LINK_PREFIX "0123456789abcdef"] = "";
    return readlink(link.text, target, sizeof target - 1) > 0
               ? strtoull(target + strlen(LINK_PREFIX), NULL, HEXADECIMAL)
               : 0;
}

static void free_word(const char *root, const PartyWord *word, uint64_t id) {
    const Path link = word_path(root, word);
    if (word->text[0] != '\0' && id_with_word(root, word) == id) {
        unlink(link.text);
    }
}

Party *party_find(const char *root, const PartyWord *word) {
    const uint64_t id = id_with_word(root, word);
    if (id == 0) {
        return NULL;
    }
    if (party_is_over(root, id)) {
        free_word(root, word, id); // A crash has left it behind.
        return NULL;
    }
    return party_open_existing(root, id);
}

bool party_claim_word(const Party *party) {
    const Path words = path_of("%s/" WORDS_FOLDER, party->root);
    const Path link = word_path(party->root, &party->state.terms.word);
    const Phrase target = phrase_of(LINK_PREFIX "%016" PRIx64, party->id);
    Problem ignored;
    if (!file_make_folders(words.text, &ignored) || symlink(target.text, link.text) != 0) {
        return false;
    }
    file_sync_name(link.text);
    return true;
}

PartyWord *party_list_words(const char *root, int *count) {
    StringList names = folder_list(path_of("%s/" WORDS_FOLDER, root).text, "");
    PartyWord *words = NULL;
    *count = 0;
    for (int i = 0; i < names.count; i++) {
        PartyWord word;
        Problem ignored;
        if (party_word_parse(text_of(names.all[i]), &word, &ignored)) {
            ARRAY_APPEND(words, *count, word);
        }
    }
    string_list_free(&names);
    return words;
}

void party_end(const Party *party) {
    party_mark_over(party->root, party->id);
    free_word(party->root, &party->state.terms.word, party->id);
}

void party_remove(const Party *party) {
    const Path folder = party_folder(party->root, party->id);
    Problem ignored;
    free_word(party->root, &party->state.terms.word, party->id);
    file_remove_folder(folder.text, &ignored);
}
