// Who is connected. Each connection holds a slot: a locked file that describes it, and that comes
// free however its process ends.
#pragma once

#include <signal.h>

#include "underheel/server/caps.h"
#include "underheel/server/login.h"
#include "underheel/store/run_record.h"
#include "underheel/store/store.h"

// Under the root.
#define SLOTS_FOLDER "seats"

// Tells a terminal's process that its player has connected again, and waits for its slot.
enum { CONNECTION_REPLACED_SIGNAL = SIGUSR2 };

// What other processes can read of a connection.
typedef struct {
    pid_t process;
    KeyId key;
    bool has_terminal;
    Admission admission;
    bool is_playing; // And if so, in this run.
    RunRecord run;
} Connection;

typedef struct {
    int descriptor; // Or -1.
    Connection connection;
} Slot;

typedef struct {
    Connection *all; // Release it with free().
    int count;
} Connections;

// One that is not acquired yet.
Slot slot_for(const Login *login, bool has_terminal);
// A key has one terminal at a time, so a second takes the place of the first, which has saved by
// the time that this returns. It fails if the login's admission has been revoked, or its
// key is banned.
bool slot_acquire(Slot *slot, const char *root, const Caps *caps, Problem *problem);
// Publishes the run in play, or with NULL that there is none.
void slot_show_run(Slot *slot, const RunRecord *run);
void slot_release(Slot *slot);
Connections connections_list(const char *root);
// Signals each connection that was let in by a line that is not among these.
void connections_revoke_unlisted(const char *root, Text authorized_keys);
// Returns once the key's connections have saved and ended. False if one will not.
bool connections_dismiss(const char *root, const KeyId *key, Dismissal why, int *count);
// Newcomers wait for their slots until this process ends.
bool connections_hold(const char *root, Problem *problem);
