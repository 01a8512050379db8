// Checking that a recording still plays as it did.
#pragma once

#include "underheel/io/report.h"

typedef struct {
    int64_t checks;
    int64_t ticks; // Up to which all was well.
} Verification;

// If it fails, the problem names the first checked tick that differs.
ExitStatus verify_recording(const char *path, Verification *verification, Problem *problem);
// For Store.verifies.
bool recording_verifies(const char *path);
