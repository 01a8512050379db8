// A number measured twice on each seed, and a 95% interval for how much it changes.
#pragma once

#include <stdint.h>

// Start from {0}.
typedef struct {
    int64_t count;
    double base_sum;
    double other_sum;
    double squared_differences;
    double largest; // Of the values on either side.
} PairedSample;

typedef struct {
    double base;       // The mean.
    double other;      // The mean.
    double difference; // `other` less `base`.
    double low;
    double high;
} PairedEstimate;

// Neither value is negative. For a rate, each is 0 or 1.
void paired_sample_add(PairedSample *sample, int64_t base, int64_t other);
// It has at least one pair.
PairedEstimate paired_sample_estimate(const PairedSample *sample);
