// Two ways to play the same seeds, measured against each other.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/sweep/paired_sample.h"
#include "underheel/sweep/playthrough.h"

typedef enum {
    MEASURE_WON,
    MEASURE_DEPTH,
    MEASURE_SCORE,
    MEASURE_CLEARED_FIRST_FLOOR,
    MEASURE_MET_BOSS,
    MEASURE_TORCH_BURNT_OUT,
    MEASURE_HEARTS_LOST,
    MEASURE_STRIKES,
    MEASURE_SECONDS,
    MEASURE_RELICS,
    MEASURE_COINS,
    MEASURE_ITEM_USES,
    MEASURE_COUNT,
} Measure;

typedef struct {
    const char *key; // In JSON.
    const char *label;
    bool is_rate;
    int decimals;
} MeasureType;

extern const MeasureType measure_types[MEASURE_COUNT];

// Start from zero, with the name set.
typedef struct {
    const char *name; // Of the way that is compared with the base.
    PairedSample samples[MEASURE_COUNT];
} Comparison;

// Both played the same seed.
void comparison_add(Comparison *comparison, const Playthrough *base, const Playthrough *other);
// A rate is in percent.
PairedEstimate comparison_estimate(const Comparison *comparison, Measure measure);
// Sorts the best first: by wins, then depth, then score.
void comparisons_rank(Comparison *comparisons, int count);

// A row for each measure.
void comparison_describe(const Comparison *comparison, Buffer *text);
// The base's wins, depth and score, and a row for how each comparison changes them.
void comparisons_describe(const Comparison *comparisons, int count, Buffer *text);
