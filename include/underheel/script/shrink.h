// Making a failing script as short as possible. It forks, so call it with no other thread running.
#pragma once

#include "underheel/script/script.h"

typedef struct {
    Buffer script;   // It stands alone, but for the files that it names by their full paths.
    Problem failure; // Where and how the original failed.
    bool ran_out_of_time;
} Shrunk;

// The result ends with the line that failed first, which finds the same value there as it did.
// False if the script cannot be read, or does not fail. Free `shrunk->script` either way.
bool shrink_script(Script *script, const RunRequest *request, int most_seconds, Shrunk *shrunk,
                   Problem *problem);
