// The account that a server runs as, which is never root.
#pragma once

#include <pwd.h>

#include "underheel/store/store.h"

// `name` is the text of --user, or NULL. The answer lasts until the next look-up of an account.
const struct passwd *account_choose(const char *name, Problem *problem);
// Root first makes the data folder the account's own, if it is new or empty, and then gives up its
// powers for good, keeping only the right to listen on `port`. Others are that account already.
bool account_enter(const struct passwd *account, const char *data_folder, int port,
                   Problem *problem);
// Root becomes the owner of the data folder, for good. Anyone else must be that owner.
bool account_become_owner(const char *data_folder, Problem *problem);
// The right to a low port is for sshd, not for what it starts.
void account_drop_port_right(void);
