#include "underheel/sweep/comparison.h"

#include <math.h>
#include <string.h>

enum { PERCENT = 100 };

const MeasureType measure_types[MEASURE_COUNT] = {
    [MEASURE_WON] = {.key = "won", .label = "Won, %", .is_rate = true, .decimals = 1},
    [MEASURE_DEPTH] = {.key = "depth", .label = "Depth", .decimals = 1},
    [MEASURE_SCORE] = {.key = "score", .label = "Score"},
    [MEASURE_CLEARED_FIRST_FLOOR] = {.key = "cleared_first_floor",
                                     .label = "Cleared first floor, %",
                                     .is_rate = true,
                                     .decimals = 1},
    [MEASURE_MET_BOSS] = {.key = "met_boss",
                          .label = "Met first boss, %",
                          .is_rate = true,
                          .decimals = 1},
    [MEASURE_TORCH_BURNT_OUT] = {.key = "torch_burnt_out",
                                 .label = "Torch burnt out, %",
                                 .is_rate = true,
                                 .decimals = 1},
    [MEASURE_HEARTS_LOST] = {.key = "hearts_lost", .label = "Hearts lost", .decimals = 2},
    [MEASURE_STRIKES] = {.key = "strikes", .label = "Strikes", .decimals = 1},
    [MEASURE_SECONDS] = {.key = "seconds", .label = "Seconds", .decimals = 1},
    [MEASURE_RELICS] = {.key = "relics", .label = "Relics", .decimals = 1},
    [MEASURE_COINS] = {.key = "coins", .label = "Coins left", .decimals = 1},
    [MEASURE_ITEM_USES] = {.key = "item_uses", .label = "Item uses", .decimals = 1},
};

// In order of importance, each with its width in a ranking.
static const struct {
    Measure measure;
    int columns;
} ranked[] = {{MEASURE_WON, 6}, {MEASURE_DEPTH, 5}, {MEASURE_SCORE, 7}};

typedef struct {
    int64_t of[MEASURE_COUNT];
} Measurements;

static Measurements measure_run(const Playthrough *playthrough) {
    const Run *run = &playthrough->run;
    return (Measurements){{
        [MEASURE_WON] = run->status == STATUS_WON,
        [MEASURE_DEPTH] = playthrough_depth(playthrough),
        [MEASURE_SCORE] = run->score,
        [MEASURE_CLEARED_FIRST_FLOOR] = playthrough_cleared_first_floor(playthrough),
        [MEASURE_MET_BOSS] = playthrough_met_boss(playthrough),
        [MEASURE_TORCH_BURNT_OUT] = playthrough_torch_burnt_out(playthrough),
        [MEASURE_HEARTS_LOST] = playthrough_hearts_lost(playthrough),
        [MEASURE_STRIKES] = run->strikes,
        [MEASURE_SECONDS] = run->tick, // Scaled when it is estimated.
        [MEASURE_RELICS] = hero_relics(&playthrough->hero).count,
        [MEASURE_COINS] = run->coins,
        [MEASURE_ITEM_USES] = playthrough_item_uses(playthrough),
    }};
}

void comparison_add(Comparison *comparison, const Playthrough *base, const Playthrough *other) {
    const Measurements before = measure_run(base);
    const Measurements after = measure_run(other);
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        paired_sample_add(&comparison->samples[measure], before.of[measure], after.of[measure]);
    }
}

static PairedEstimate scale(PairedEstimate estimate, double factor) {
    return (PairedEstimate){.base = estimate.base * factor,
                            .other = estimate.other * factor,
                            .difference = estimate.difference * factor,
                            .low = estimate.low * factor,
                            .high = estimate.high * factor};
}

PairedEstimate comparison_estimate(const Comparison *comparison, Measure measure) {
    PairedEstimate estimate = paired_sample_estimate(&comparison->samples[measure]);
    if (measure_types[measure].is_rate) {
        estimate.low = fmax(estimate.low, -1);
        estimate.high = fmin(estimate.high, 1);
        return scale(estimate, PERCENT);
    }
    return measure == MEASURE_SECONDS ? scale(estimate, 1.0 / (double)TICKS_PER_SECOND) : estimate;
}

static int compare_ranks(const void *first, const void *second) {
    const Comparison *a = first;
    const Comparison *b = second;
    for (int i = 0; i < COUNT_OF(ranked); i++) {
        const double lead =
            a->samples[ranked[i].measure].other_sum - b->samples[ranked[i].measure].other_sum;
        if (lead != 0) {
            return lead > 0 ? -1 : 1;
        }
    }
    return strcmp(a->name, b->name);
}

void comparisons_rank(Comparison *comparisons, int count) {
    qsort(comparisons, (size_t)count, sizeof *comparisons, compare_ranks);
}

// The difference and its interval, with a star if that leaves out 0.
static void add_difference(Buffer *text, PairedEstimate estimate, int columns, int decimals) {
    buffer_format(text, " %+*.*f [%+*.*f,%+*.*f]%c", columns, decimals, estimate.difference,
                  columns, decimals, estimate.low, columns, decimals, estimate.high,
                  estimate.low > 0 || estimate.high < 0 ? '*' : ' ');
}

static void end_row(Buffer *text) {
    text->length = text_trim_end(buffer_text(text)).length;
    buffer_add_character(text, '\n');
}

static void add_key(Buffer *text) {
    buffer_add_string(text, "\nIn brackets is the 95% interval, with * if it leaves out 0.\n");
}

void comparison_describe(const Comparison *comparison, Buffer *text) {
    buffer_format(text, "%-22s %9s %9s  %s\n", "", "Base", "Versus", "Difference");
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        const MeasureType *type = &measure_types[measure];
        const PairedEstimate estimate = comparison_estimate(comparison, measure);
        buffer_format(text, "%-22s %9.*f %9.*f    ", type->label, type->decimals, estimate.base,
                      type->decimals, estimate.other);
        add_difference(text, estimate, 7, type->decimals);
        end_row(text);
    }
    add_key(text);
}

static void describe_base(const Comparison *comparison, Buffer *text) {
    Buffer means = {0};
    buffer_format(text, "%-16s", "");
    buffer_format(&means, "%-16s", "none");
    for (int i = 0; i < COUNT_OF(ranked); i++) {
        const MeasureType *type = &measure_types[ranked[i].measure];
        const int columns = ranked[i].columns;
        const int interval_columns = 2 * columns + (int)strlen(" [,]*");
        buffer_format(text, " %*s%*s", columns, type->label, interval_columns, "");
        buffer_format(&means, " %*.*f%*s", columns, type->decimals,
                      comparison_estimate(comparison, ranked[i].measure).base, interval_columns,
                      "");
    }
    end_row(text);
    buffer_add(text, buffer_text(&means));
    end_row(text);
    buffer_free(&means);
}

void comparisons_describe(const Comparison *comparisons, int count, Buffer *text) {
    describe_base(comparisons, text);
    for (int row = 0; row < count; row++) {
        buffer_format(text, "%-16s", comparisons[row].name);
        for (int i = 0; i < COUNT_OF(ranked); i++) {
            add_difference(text, comparison_estimate(&comparisons[row], ranked[i].measure),
                           ranked[i].columns, measure_types[ranked[i].measure].decimals);
        }
        end_row(text);
    }
    add_key(text);
}
