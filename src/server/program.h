// Running other programs, with no shell and none of this process's environment.
#pragma once

#include <sys/types.h>

#include "underheel/base/buffer.h"
#include "underheel/store/store.h"

typedef struct {
    const char *const *arguments;   // The first is its full path. NULL ends them.
    const char *const *environment; // May be NULL.
    Text input;
} Invocation;

// The full path of a program in PATH, or else in the usual folders, those for sshd among them.
// If it is nowhere, a path that fails to run.
Path program_find(const char *name);
// Waits for it. True if it succeeded. `output` is replaced by all that it printed.
bool program_run(Invocation program, Buffer *output);
// The same, between two descriptors. Its complaints go to our standard error.
bool program_filter(const char *const *arguments, int input, int output);
// It has a session of its own, prints on our standard error, and ends if we do. -1 on failure.
pid_t program_start(Invocation program);
// The same, but all that it prints goes to `output`.
pid_t program_start_into(Invocation program, int output);
