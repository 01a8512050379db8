// Under an sshd that is not ours, no server tells a guest that its key is revoked. So a thread
// follows the keys files that sshd reads, and raises DISMISSAL_SIGNAL itself.
#pragma once

#include "underheel/server/login.h"

typedef struct KeyWatch KeyWatch;

// `path` is a file that must list the key. If it is NULL, the account's authorized_keys files are
// followed, and a key that they never listed is taken to be admitted in some other way.
// NULL if the key is revoked already. `login` and `path` must outlast the watch.
KeyWatch *key_watch_start(const Login *login, const char *path, Problem *problem);
void key_watch_stop(KeyWatch *watch);
