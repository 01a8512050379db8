// A stranger's playtest, on standard input.
#pragma once

#include "underheel/cli/run_request.h"
#include "underheel/io/report.h"
#include "underheel/server/caps.h"

// Past one of its caps, the process says which and exits with EXIT_STATUS_BAD_INPUT.
ExitStatus remote_script_run(const RunRequest *request, const Caps *caps);
