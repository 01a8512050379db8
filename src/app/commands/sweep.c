// `underheel sweep`: the bot plays whole runs, and reports on the game's balance.
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "app/subcommand.h"
#include "underheel/cli/jobs.h"
#include "underheel/sweep/json_lines.h"
#include "underheel/sweep/results.h"

enum { PROGRESS_COLUMNS = 30 };

typedef struct {
    const Experiment *experiment;
    Results *results;
    bool shows_progress;
    bool has_stopped;
} SweepProgress;

typedef struct {
    bool has_started; // Otherwise there is only the problem.
    Problem problem;
    Playthrough playthrough;
} RunResult;

static int variant_index(const Experiment *experiment, uint64_t run_index) {
    return (int)(run_index % (uint64_t)experiment->variant_count);
}

static void play_run(const void *context, uint64_t index, void *slot) {
    const Experiment *experiment = ((const SweepProgress *)context)->experiment;
    const Variant *variant = &experiment->variants[variant_index(experiment, index)];
    const uint64_t seed = experiment->seeds.first + index / (uint64_t)experiment->variant_count;
    RunResult *result = slot;
    World *world = world_create();
    result->has_started = variant_start(variant, seed, world, &result->problem);
    if (result->has_started) {
        result->playthrough =
            playthrough_run(world, variant->request.plan.pack, variant_player(variant));
    }
    free(world);
}

static void draw_progress(const SweepProgress *sweep, uint64_t done) {
    const uint64_t count = experiment_run_count(sweep->experiment);
    if (!sweep->shows_progress || sweep->has_stopped || done >= count) {
        return;
    }
    char bar[PROGRESS_COLUMNS + 1] = {0};
    for (uint64_t column = 0; column < PROGRESS_COLUMNS; column++) {
        bar[column] = column < done * PROGRESS_COLUMNS / count ? '#' : '-';
    }
    (void)fprintf(stderr, "[%s] %" PRIu64 " of %" PRIu64 " runs, %" PRId64 " won", bar, done, count,
                  results_wins(sweep->results));
}

// Frees the text.
static void print_now(Buffer *text) {
    if (text->length > 0) {
        (void)fputs(text->bytes, stdout);
        (void)fflush(stdout);
    }
    buffer_free(text);
}

static void deliver(void *context, uint64_t index, void *slot) {
    SweepProgress *sweep = context;
    const RunResult *result = slot;
    const int variant = variant_index(sweep->experiment, index);
    if (sweep->has_stopped) {
        return;
    }
    if (sweep->shows_progress) {
        (void)fputs("\r\033[K", stderr);
    }
    if (!result->has_started) {
        report_problem(&result->problem);
        sweep->has_stopped = true;
        return;
    }
    results_add(sweep->results, variant, &result->playthrough);
    if (sweep->experiment->json) {
        Buffer line = {0};
        json_lines_add_run(&result->playthrough, &sweep->experiment->variants[variant], &line);
        print_now(&line);
        // Whoever opened the output reports that it failed.
        sweep->has_stopped = ferror(stdout) != 0;
    }
    draw_progress(sweep, index + 1);
}

static ExitStatus play_and_report(const Experiment *experiment, Results *results) {
    SweepProgress sweep = {
        .experiment = experiment, .results = results, .shows_progress = isatty(STDERR_FILENO) == 1};
    draw_progress(&sweep, 0);
    jobs_run(&(Jobs){.count = experiment_run_count(experiment),
                     .threads = experiment->threads,
                     .result_bytes = sizeof(RunResult),
                     .work = play_run,
                     .deliver = deliver,
                     .context = &sweep,
                     .cancelled = &sweep.has_stopped});
    if (sweep.has_stopped) {
        return EXIT_STATUS_BAD_INPUT;
    }
    Buffer text = {0};
    if (experiment->json) {
        results_write_comparisons(results, &text);
    } else {
        results_describe(results, &text);
    }
    print_now(&text);
    return results_stalls(results) == 0 ? EXIT_STATUS_FINE : EXIT_STATUS_FAILED;
}

static ExitStatus run(int argc, char **argv) {
    Experiment experiment = {0};
    Problem problem;
    Results *results = experiment_parse(&experiment, argc, argv, &problem)
                           ? results_create(&experiment, &problem)
                           : NULL;
    const ExitStatus status =
        results != NULL ? play_and_report(&experiment, results) : report_problem(&problem);
    if (results != NULL) {
        results_free(results);
    }
    experiment_free(&experiment);
    return status;
}

const Subcommand subcommand_sweep = {
    .name = "sweep",
    .summary = "have the bot play whole runs, and report on balance",
    .help = "Usage: underheel sweep [OPTIONS]\n"
            "\n"
            "The bot plays one run for each seed. The report has the win rate, where and how\n"
            "runs ended, and what each kind of floor, monster and gear did. On one level it\n"
            "maps where hearts were lost. A run that spends ten minutes of game time on one\n"
            "floor has stalled, and is named by its seed.\n"
            "\n"
            "  --seeds A..B      the seeds to play (default: 1..100)\n"
            "  --give GEAR       start with this item or relic; may be repeated\n"
            "  --setup FILE      a script to play at the start of each run\n"
            "  --versus OPTIONS  also play each seed with these options added, and compare\n"
            "  --each relic|item|hero|rank  compare them all against none\n"
            "  --json            print a line of JSON for each run, in place of the report\n"
            "  --jobs N          threads to use (default: one a core); the output is the same\n"
            "\n"
            "It takes the run options too, but for --weekly, --join and --watch.\n"
            "Without a skill, the reaction here is 10 ticks.\n"
            "\n" RUN_OPTIONS_HELP "\n"
            "A sweep cannot be watched, but one of its runs can:\n"
            "echo bot | underheel --seed S --reaction 10 --watch\n"
            "\n"
            "Exit status: 0 fine; 1 a run stalled; 2 bad usage, or a setup that fails.\n",
    .run = run,
};
