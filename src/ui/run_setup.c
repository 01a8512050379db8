#include "ui/run_setup.h"

void run_setup_free(RunSetup *setup) {
    free(setup->level);
}

static void keep_level(RunSetup *setup, const Level *level) {
    if (setup->level == NULL) {
        setup->level = level_create();
    }
    if (level != setup->level) {
        level_copy(setup->level, level);
    }
    setup->plan.level = setup->level;
}

void run_setup_set(RunSetup *setup, const RunPlan *plan, LevelSeries series) {
    setup->plan = *plan;
    setup->series = series;
    setup->plan_number++;
    if (plan->level != NULL) {
        keep_level(setup, plan->level);
    }
}

void run_setup_find_challenge(RunSetup *setup, const char *level_name) {
    Level *level = level_create();
    setup->plan.is_challenge = level_series_find_challenge(level_name, &setup->series, level);
    if (setup->plan.is_challenge) {
        keep_level(setup, level);
    }
    free(level);
}

uint64_t run_setup_fresh_seed(const RunSetup *setup, const Backend *backend) {
    return backend->fresh_seed != NULL ? backend->fresh_seed(backend->context)
                                       : setup->plan.options.seed + 1;
}

static bool reload_level(RunSetup *setup, const Backend *backend, Problem *problem) {
    Level *level = level_create();
    const bool loaded = backend->reload_level(backend->context, level, problem);
    if (loaded) {
        keep_level(setup, level);
    }
    free(level);
    return loaded;
}

bool run_setup_renew(RunSetup *setup, const Backend *backend, Problem *problem) {
    RunPlan *plan = &setup->plan;
    if (plan->reloadable && backend->reload_level != NULL) {
        return reload_level(setup, backend, problem);
    }
    if (!plan->seed_chosen && !plan->daily && plan->level == NULL) {
        plan->options.seed = run_setup_fresh_seed(setup, backend);
    }
    return true;
}
