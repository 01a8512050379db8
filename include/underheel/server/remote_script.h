// A stranger's playtest, on standard input.
#pragma once

#include "underheel/cli/run_request.h"
#include "underheel/io/report.h"
#include "underheel/server/caps.h"
#include "underheel/store/store.h"

// It may name the levels that are published for that player.
// Past one of its caps, the process says which and exits with EXIT_STATUS_BAD_INPUT.
ExitStatus remote_script_run(const Store *store, RunRequest request, const Caps *caps);
