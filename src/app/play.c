#include "underheel/app/play.h"

#include <stdio.h>
#include <sys/random.h>
#include <unistd.h>

#include "underheel/app/live.h"
#include "underheel/app/watch.h"
#include "underheel/script/playtest.h"

enum {
    // Short enough to read out to a friend.
    FRESH_SEED_LIMIT = 1000000000,
    SCRIPT_OUTPUT_BYTES = 64 * 1024,
};

static uint64_t choose_fresh_seed(void *context) {
    (void)context;
    uint64_t bits = 0;
    return getrandom(&bits, sizeof bits, 0) == sizeof bits ? bits % FRESH_SEED_LIMIT : daily_seed();
}

static uint64_t choose_daily_seed(void *context) {
    (void)context;
    return daily_seed();
}

static bool load_level(void *source, Level *level, Problem *problem) {
    return level_source_load(source, level, problem);
}

static bool start_run(Session *session, const RunRequest *request, Problem *problem) {
    RunPlan plan = request->plan;
    Level *level = request->source.name != NULL ? level_create() : NULL;
    const bool is_ready = level == NULL || level_source_load(&request->source, level, problem);
    if (is_ready) {
        plan.level = level;
        plan.reloadable = level != NULL;
        // A level plays as its scripts do, unless a seed is given.
        if (!plan.seed_chosen && level == NULL) {
            plan.options.seed = choose_fresh_seed(NULL);
        }
        session_start(session, &plan);
    }
    free(level);
    return is_ready;
}

static ExitStatus play_live(RunRequest *request) {
    Problem problem;
    if (request->watch) {
        problem_set(&problem, 0, 0, "--watch needs a script: underheel --watch < FILE");
        return report_problem(&problem);
    }
    const Host host = {.context = &request->source,
                       .fresh_seed = choose_fresh_seed,
                       .daily_seed = choose_daily_seed,
                       .reload_level = request->source.name != NULL ? load_level : NULL};
    Session *session = session_create(&host, &request->settings);
    const ExitStatus status = !request->skips_title || start_run(session, request, &problem)
                                  ? live_play(session)
                                  : report_problem(&problem);
    session_free(session);
    return status;
}

ExitStatus play_run(int argc, char **argv) {
    RunRequest request = run_request_default();
    Problem problem;
    if (!run_request_parse(&request, argc, argv, &problem)) {
        return report_problem(&problem);
    }
    if (isatty(STDIN_FILENO)) {
        return play_live(&request);
    }
    static char output[SCRIPT_OUTPUT_BYTES];
    (void)setvbuf(stdout, output, _IOFBF, sizeof output);
    return request.watch ? watch_script(&request, STDIN_FILENO)
                         : playtest_run(&request, STDIN_FILENO);
}
