// What a sweep's command line asks for: the seeds, and the ways to play each of them.
#pragma once

#include "underheel/sweep/variant.h"

typedef enum {
    EXPERIMENT_SINGLE,
    EXPERIMENT_VERSUS,
    EXPERIMENT_EACH,
} ExperimentKind;

// The files that a variant points into.
typedef struct {
    const Pack *pack;
    Buffer setup;
} VariantFiles;

// Start from {0}. Its strings point into the arguments that it was parsed from.
typedef struct {
    ExperimentKind kind;
    SeedRange seeds;
    int threads;
    bool json;
    const char *ranked_noun; // "relic", "item", "hero" or "rank", for EXPERIMENT_EACH.
    int variant_count;
    Variant *variants; // The rest are compared with the first.
    VariantFiles base_files;
    VariantFiles versus_files;
    Buffer versus_words;
    char versus_name[PROBLEM_MESSAGE_SIZE];
} Experiment;

// Also loads the levels and scripts. Free the experiment even if this fails.
bool experiment_parse(Experiment *experiment, int argc, char **argv, Problem *problem);
void experiment_free(Experiment *experiment);
// One for each seed and variant.
uint64_t experiment_run_count(const Experiment *experiment);
