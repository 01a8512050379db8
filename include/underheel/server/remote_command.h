// The commands that a guest can run over SSH, to fetch tables and recordings, and to manage their
// runs and levels.
#pragma once

#include "underheel/io/report.h"
#include "underheel/server/caps.h"
#include "underheel/server/login.h"

// What a command is given. argv[0] is its name.
typedef struct {
    const Store *store;
    const Caps *caps;
    int argc;
    char **argv;
} RemoteCall;

// Whether the client's command is one of them.
bool remote_command_is_asked(const Login *login);
// It takes a connection's slot, and has a script's caps.
ExitStatus remote_command_run(const Store *store, const Caps *caps, Login *login);
