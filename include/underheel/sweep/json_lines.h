// A sweep's runs and comparisons, each as a line of JSON. docs/sweeps.md lists the members.
#pragma once

#include "underheel/sweep/comparison.h"
#include "underheel/sweep/variant.h"

void json_lines_add_run(const Playthrough *playthrough, const Variant *variant, Buffer *text);
void json_lines_add_comparison(const Comparison *comparison, const char *base_name, Buffer *text);
