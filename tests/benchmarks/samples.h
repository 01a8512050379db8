// Timings, and their spread.
#pragma once

#include <stdlib.h>
#include <time.h>

#include "underheel/base/memory.h"

// Start from {0}, and release `all` with free().
typedef struct {
    double *all;
    int count;
    double total;
} Samples;

static inline double now_ms(clockid_t clock) {
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

// Keeps them in order.
static inline void samples_add(Samples *samples, double sample) {
    samples->all = memory_resize(samples->all, (size_t)(samples->count + 1) * sizeof sample);
    int place = samples->count++;
    for (; place > 0 && samples->all[place - 1] > sample; place--) {
        samples->all[place] = samples->all[place - 1];
    }
    samples->all[place] = sample;
    samples->total += sample;
}

static inline double samples_percentile(const Samples *samples, int percent) {
    return samples->count > 0 ? samples->all[(samples->count * percent + 99) / 100 - 1] : 0;
}
