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

// Each is in the file of its name, under src/app/commands.
extern const Subcommand subcommand_resume, subcommand_runs, subcommand_replay, subcommand_scores,
    subcommand_record, subcommand_edit, subcommand_map, subcommand_check, subcommand_sweep,
    subcommand_test, subcommand_shrink, subcommand_serve, subcommand_guest, subcommand_admin;
