// A word of the command line, with its help and its handler.
#pragma once

#include "underheel/io/report.h"

typedef struct {
    const char *name;
    const char *summary; // One line, for `underheel --help`.
    const char *help;    // All that `underheel NAME --help` prints.
    // argv[0] is the subcommand's name.
    ExitStatus (*run)(int argc, char **argv);
} Subcommand;
