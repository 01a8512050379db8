// The subcommands of every build.
#pragma once

#include "underheel/cli/subcommand.h"

// Each is in the file of its name, under src/app/commands.
extern const Subcommand subcommand_resume, subcommand_runs, subcommand_replay, subcommand_scores,
    subcommand_record, subcommand_edit, subcommand_map, subcommand_check, subcommand_sweep,
    subcommand_test, subcommand_shrink;
