// A stranger's playtest, on standard input.
#pragma once

#include "underheel/app/hosting/caps.h"
#include "underheel/io/report.h"
#include "underheel/script/run_request.h"

// Past one of its caps, the process says which and exits with EXIT_STATUS_BAD_INPUT.
ExitStatus remote_script_run(const RunRequest *request, const Caps *caps);
