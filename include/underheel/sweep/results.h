// All that an experiment has found so far, and the report on it.
#pragma once

#include "underheel/sweep/experiment.h"
#include "underheel/sweep/playthrough.h"

typedef struct Results Results;

// The experiment must outlast them. NULL if its first run cannot be set up.
Results *results_create(const Experiment *experiment, Problem *problem);
void results_free(Results *results);
// Runs come in order of seed, and for each seed in order of variant.
void results_add(Results *results, int variant, const Playthrough *playthrough);
int64_t results_wins(const Results *results);
int64_t results_stalls(const Results *results);

// Each needs all the runs.
void results_describe(Results *results, Buffer *text);
// A line of JSON for each variant but the first, best first.
void results_write_comparisons(Results *results, Buffer *text);
