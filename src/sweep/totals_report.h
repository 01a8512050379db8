// A sweep's totals as tables. docs/sweeps.md explains the columns.
#pragma once

#include "sweep/totals.h"
#include "underheel/base/buffer.h"

// The totals have at least one run.
void totals_describe(const Totals *totals, Buffer *text);
// A line for each. `variant` says how those runs were played, unless it is NULL.
void totals_describe_stalls(const Totals *totals, const char *variant, Buffer *text);
