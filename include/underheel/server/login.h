// What sshd tells its forced command about a connection. The command is a stranger's text.
#pragma once

#include <time.h>

#include "underheel/base/buffer.h"
#include "underheel/cli/run_request.h"
#include "underheel/server/admission.h"
#include "underheel/server/key_id.h"

typedef struct {
    KeyId key;
    Buffer public_key;                // "TYPE DATA"
    struct timespec authenticated_at; // An SSH connection can start sessions long after that.
    Path home;                        // The account's.
    Admission admission;
    Buffer command; // Holds the arguments' text.
    Arguments arguments;
} Login;

// Start from {0}. Afterwards the environment holds only a plain TERM and locale.
bool login_read(Login *login, Problem *problem);
void login_free(Login *login);
bool login_has_option(const Login *login, const char *option);
// If the command starts `edit NAME`, it takes those two words off it. Otherwise it does nothing.
bool login_take_edited_name(Login *login, const char **name, Problem *problem);
// Applies the client's command as run options, none of which may name a file.
bool login_parse_run_request(Login *login, RunRequest *request, Problem *problem);
