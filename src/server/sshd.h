// An sshd of our own, and its files in the data folder.
#pragma once

#include <sys/types.h>

#include "underheel/server/address.h"
#include "underheel/server/caps.h"
#include "underheel/store/store.h"

#define SSHD_FOLDER "server"
#define SSHD_KEYS_FILE "authorized_keys"
// Players log in under this name, whatever account the server runs as.
#define SSHD_USER_NAME "play"

typedef struct {
    Path root; // The data folder, as an absolute path.
    const char *account;
    Address address;
    Caps caps;
    bool admits_anyone;
} Sshd;

static inline Path sshd_path(const Sshd *sshd, const char *name) {
    return path_of("%s/" SSHD_FOLDER "/%s", sshd->root.text, name);
}

// Writes all that sshd needs but the list of keys. A host key that is there is kept.
// `game` is a descriptor of this program, to be copied to where the account can reach it.
bool sshd_prepare(const Sshd *sshd, int game, Buffer *fingerprint, Problem *problem);
// A running sshd goes by the new list from its next connection. If the list cannot be written,
// it admits nobody.
bool sshd_admit(const Sshd *sshd, Text authorized_keys, Problem *problem);
// Returns its process id once it listens, or else -1.
pid_t sshd_start(const Sshd *sshd, Problem *problem);

void sshd_add_configuration(const Sshd *sshd, Buffer *text);
