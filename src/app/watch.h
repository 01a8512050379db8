// A script, shown on the terminal at the pace of live play.
#pragma once

#include "underheel/cli/run_request.h"
#include "underheel/io/report.h"

// Its output and exit status are those of the same script unwatched.
ExitStatus watch_script(const RunRequest *request, int descriptor);
