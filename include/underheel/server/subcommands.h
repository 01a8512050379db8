// The subcommands that a build without the server lacks.
#pragma once

#include "underheel/cli/subcommand.h"

// Each is in the file of its name, under src/server/commands.
extern const Subcommand subcommand_serve, subcommand_guest, subcommand_admin;
