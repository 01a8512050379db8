// Rewriting the screen files and the hashes that scripts expect, with what they find today.
#pragma once

#include "underheel/base/string_list.h"
#include "underheel/cli/run_request.h"

// Plays every script, and then writes. A file or a line that is reached with two different values
// is left alone. The log gets a line for each file. False if one could not be written.
bool update_baselines(const StringList *scripts, const RunRequest *request, int threads,
                      Buffer *log, Problem *problem);
