#include "underheel/sweep/results.h"

#include <inttypes.h>

#include "sweep/heat_map.h"
#include "sweep/totals_report.h"
#include "underheel/base/memory.h"
#include "underheel/sweep/json_lines.h"

struct Results {
    const Experiment *experiment;
    Totals *totals;          // For each variant.
    Comparison *comparisons; // For each but the first.
    int comparison_count;
    Playthrough base;  // The first variant's run on the latest seed.
    HeatMap *heat_map; // NULL unless there is one variant, on one level.
};

Results *results_create(const Experiment *experiment, Problem *problem) {
    World *world = world_create();
    if (!variant_start(experiment->variants, experiment->seeds.first, world, problem)) {
        free(world);
        return NULL;
    }
    const size_t count = (size_t)experiment->variant_count;
    Results *results = memory_zeroed(1, sizeof *results);
    results->experiment = experiment;
    results->totals = memory_zeroed(count, sizeof(Totals));
    results->comparisons = memory_zeroed(count, sizeof(Comparison));
    results->comparison_count = experiment->variant_count - 1;
    for (int i = 0; i < results->comparison_count; i++) {
        results->comparisons[i].name = experiment->variants[i + 1].name;
    }
    if (experiment->kind == EXPERIMENT_SINGLE && world->run.single_level &&
        !world_is_in_pack(world)) {
        results->heat_map = heat_map_create(world);
    }
    free(world);
    return results;
}

void results_free(Results *results) {
    for (int i = 0; i < results->experiment->variant_count; i++) {
        totals_free(&results->totals[i]);
    }
    heat_map_free(results->heat_map);
    free(results->totals);
    free(results->comparisons);
    free(results);
}

void results_add(Results *results, int variant, const Playthrough *playthrough) {
    totals_add(&results->totals[variant], playthrough);
    if (variant == 0) {
        results->base = *playthrough;
    } else {
        comparison_add(&results->comparisons[variant - 1], &results->base, playthrough);
    }
    if (results->heat_map != NULL) {
        heat_map_add(results->heat_map, playthrough);
    }
}

int64_t results_wins(const Results *results) {
    int64_t wins = 0;
    for (int i = 0; i < results->experiment->variant_count; i++) {
        wins += results->totals[i].wins;
    }
    return wins;
}

int64_t results_stalls(const Results *results) {
    int64_t stalls = 0;
    for (int i = 0; i < results->experiment->variant_count; i++) {
        stalls += results->totals[i].stalls;
    }
    return stalls;
}

static void describe_experiment(Results *results, Buffer *text) {
    const Experiment *experiment = results->experiment;
    switch (experiment->kind) {
    case EXPERIMENT_SINGLE:
        buffer_add_string(text, "\n");
        totals_describe(results->totals, text);
        break;
    case EXPERIMENT_VERSUS:
        buffer_format(text, "Versus %s\n\n", experiment->versus_name);
        comparison_describe(results->comparisons, text);
        break;
    case EXPERIMENT_EACH:
        buffer_format(text, "Each %s against none\n\n", experiment->ranked_noun);
        comparisons_rank(results->comparisons, results->comparison_count);
        comparisons_describe(results->comparisons, results->comparison_count, text);
        break;
    }
}

void results_describe(Results *results, Buffer *text) {
    const Experiment *experiment = results->experiment;
    buffer_format(text, "Seeds %" PRIu64 "..%" PRIu64 ", ", experiment->seeds.first,
                  experiment->seeds.last);
    variant_describe(experiment->variants, text);
    buffer_add_character(text, '\n');
    describe_experiment(results, text);
    if (results->heat_map != NULL) {
        heat_map_describe(results->heat_map, text);
    }
    for (int i = 0; i < experiment->variant_count; i++) {
        totals_describe_stalls(&results->totals[i], experiment->variants[i].name, text);
    }
}

void results_write_comparisons(Results *results, Buffer *text) {
    comparisons_rank(results->comparisons, results->comparison_count);
    for (int i = 0; i < results->comparison_count; i++) {
        json_lines_add_comparison(&results->comparisons[i], results->experiment->variants->name,
                                  text);
    }
}
