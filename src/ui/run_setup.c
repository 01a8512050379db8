#include "ui/run_setup.h"

#include "underheel/game/run.h"

void run_setup_free(RunSetup *setup) {
    pack_release(setup->plan.pack);
}

// It takes the caller's share.
static void replace_pack(RunSetup *setup, const Pack *pack) {
    pack_release(setup->plan.pack);
    setup->plan.pack = pack;
}

void run_setup_set(RunSetup *setup, const RunPlan *plan, LevelSeries series) {
    replace_pack(setup, pack_share(plan->pack));
    setup->plan = *plan;
    setup->series = series;
    setup->plan_number++;
}

void run_setup_find_challenge(RunSetup *setup, const char *level_name) {
    const Pack *pack = level_series_find_challenge(level_name, &setup->series);
    setup->plan.is_challenge = pack != NULL;
    if (pack != NULL) {
        replace_pack(setup, pack);
    }
}

uint64_t run_setup_fresh_seed(const RunSetup *setup, const Backend *backend) {
    return backend->fresh_seed != NULL ? backend->fresh_seed(backend->context)
                                       : setup->plan.options.seed + 1;
}

static bool reload_pack(RunSetup *setup, const Backend *backend, Problem *problem) {
    const Pack *pack = backend->reload_pack(backend->context, problem);
    if (pack == NULL || !run_check_pack(&setup->plan.options, pack, problem)) {
        pack_release(pack);
        return false;
    }
    replace_pack(setup, pack);
    return true;
}

bool run_setup_renew(RunSetup *setup, const Backend *backend, Problem *problem) {
    RunPlan *plan = &setup->plan;
    if (plan->reloadable && backend->reload_pack != NULL) {
        return reload_pack(setup, backend, problem);
    }
    if (!plan->seed_chosen && !plan->daily && plan->pack == NULL) {
        plan->options.seed = run_setup_fresh_seed(setup, backend);
    }
    return true;
}
