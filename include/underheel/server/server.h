// Running a server in the foreground until it is told to stop.
#pragma once

#include "underheel/io/report.h"
#include "underheel/server/caps.h"
#include "underheel/store/store.h"

// Each text is an option as typed, or NULL.
typedef struct {
    const char *listen;
    const char *keys; // With NULL, any key is admitted.
    const char *user;
    const char *data_dir;
    Arguments level_folders;
    Caps caps;
} ServerOptions;

// The folder that --data-dir names, or with NULL the usual one.
Path server_data_folder(const char *typed);
ExitStatus server_run(const ServerOptions *options);
