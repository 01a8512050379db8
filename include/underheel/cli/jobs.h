// Numbered pieces of work on several threads, with their results handed over in order.
#pragma once

#include <stddef.h>

#include "underheel/base/problem.h"

enum { JOBS_MAX_THREADS = 256 };

typedef struct {
    uint64_t count;
    int threads;
    size_t result_bytes;
    // Fills a zeroed result. Several calls run at once, so it changes nothing else.
    void (*work)(const void *context, uint64_t index, void *result);
    // Called once for each index from 0 up, never twice at once.
    void (*deliver)(void *context, uint64_t index, void *result);
    void *context;
    // Unless NULL, `deliver` may set it so that no more work starts. What has started is delivered.
    const bool *cancelled;
} Jobs;

// Reads the text of --jobs. With NULL it gives a thread for each core.
bool jobs_parse_threads(const char *text, int *threads, Problem *problem);
// Returns when all are delivered. Its memory does not grow with `count`.
void jobs_run(const Jobs *jobs);
