// What the `runs` command is asked to do, on this machine or over SSH.
#pragma once

#include "underheel/cli/options.h"
#include "underheel/io/report.h"
#include "underheel/store/store.h"

// Start from {0}.
typedef struct {
    bool as_json;
    bool gives_up;
    bool deletes;
    Operands runs;
} RunsRequest;

// clang-format off
#define DISCARD_OPTIONS(request)                      \
    {.name = "give-up", .flag = &(request).gives_up}, \
    {.name = "delete", .flag = &(request).deletes}
// clang-format on

// It does nothing unless every run that is named exists.
ExitStatus runs_request_carry_out(const RunsRequest *request, const Store *store);
