// `underheel` with no subcommand: the game on a terminal, or a script from anything else.
#pragma once

#include "underheel/io/report.h"

ExitStatus play_run(int argc, char **argv);
