// `underheel sweep`: the bot plays whole runs, and reports on the game's balance.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "app/subcommand.h"
#include "app/tally.h"
#include "underheel/base/json_writer.h"
#include "underheel/base/phrase.h"
#include "underheel/base/suggestion.h"
#include "underheel/bot/bot.h"
#include "underheel/cli/jobs.h"
#include "underheel/cli/options.h"
#include "underheel/game/run.h"
#include "underheel/game/state/vocabularies.h"

enum {
    DEFAULT_LAST_SEED = 100,
    // About what a person has at 150 ms of lag.
    DEFAULT_REACTION_TICKS = 10,
    PROGRESS_COLUMNS = 30,
};

typedef struct {
    SeedRange seeds;
    uint64_t count;
    HeroKind hero;
    int reaction_ticks;
    bool json;
    bool shows_progress;
    Tally tally;
} Sweep;

static void play_seed(const void *context, uint64_t index, void *result) {
    const Sweep *sweep = context;
    const RunOptions options = {
        .seed = sweep->seeds.first + index, .depth = 1, .hero = sweep->hero};
    World *world = world_create();
    run_start(world, &options, NULL);
    *(Playthrough *)result = playthrough_run(world, sweep->reaction_ticks);
    free(world);
}

static void print_json(const Sweep *sweep, const Playthrough *playthrough) {
    const Run *run = &playthrough->run;
    Buffer line = {0};
    JsonWriter json = {.output = &line};
    json_begin_object(&json, NULL);
    json_write_string(&json, "seed", phrase_of("%" PRIu64, run->options.seed).text);
    json_write_string(&json, "status",
                      run->status == STATUS_PLAYING ? "stalled" : status_name(run->status));
    json_write_integer(&json, "floor", playthrough->depth);
    json_write_integer(&json, "ticks", run->tick);
    json_write_integer(&json, "score", run->score);
    json_write_string(&json, "cause",
                      cause_name(run->status == STATUS_DEAD ? run->cause : (Cause){0}));
    json_write_string(&json, "hero", hero_types[sweep->hero].name);
    json_write_integer(&json, "reaction", sweep->reaction_ticks);
    json_end_object(&json);
    puts(line.bytes);
    buffer_free(&line);
    (void)fflush(stdout);
}

static void draw_progress(const Sweep *sweep) {
    if (!sweep->shows_progress || sweep->tally.runs >= sweep->count) {
        return;
    }
    char bar[PROGRESS_COLUMNS + 1] = {0};
    for (uint64_t column = 0; column < PROGRESS_COLUMNS; column++) {
        bar[column] = column < sweep->tally.runs * PROGRESS_COLUMNS / sweep->count ? '#' : '-';
    }
    (void)fprintf(stderr, "[%s] %" PRIu64 " of %" PRIu64 " runs, %" PRIu64 " won", bar,
                  sweep->tally.runs, sweep->count, sweep->tally.wins);
}

static void deliver(void *context, uint64_t index, void *result) {
    (void)index;
    Sweep *sweep = context;
    tally_add(&sweep->tally, result);
    if (sweep->shows_progress) {
        (void)fputs("\r\033[K", stderr);
    }
    if (sweep->json) {
        print_json(sweep, result);
    }
    draw_progress(sweep);
}

static void print_report(const Sweep *sweep) {
    Buffer text = {0};
    tally_describe(&sweep->tally, &text);
    printf("Seeds %" PRIu64 "..%" PRIu64 ", the %s, reaction %d\n\n%s", sweep->seeds.first,
           sweep->seeds.last, hero_types[sweep->hero].name, sweep->reaction_ticks, text.bytes);
    buffer_free(&text);
}

static bool parse(Sweep *sweep, int *threads, int argc, char **argv, Problem *problem) {
    const char *seeds = NULL;
    const char *reaction = NULL;
    const char *hero = hero_types[HERO_WANDERER].name;
    const char *jobs = NULL;
    const Option options[] = {
        {.name = "seeds", .value = &seeds},     {.name = "reaction", .value = &reaction},
        {.name = "hero", .value = &hero},       {.name = "jobs", .value = &jobs},
        {.name = "json", .flag = &sweep->json}, {0},
    };
    int hero_kind = 0;
    if (!options_parse(options, argc, argv, NULL, problem) ||
        !option_seed_range(seeds, &sweep->seeds, problem) ||
        !option_integer("reaction", reaction, 0, BOT_MAX_REACTION_TICKS, &sweep->reaction_ticks,
                        problem) ||
        !vocabulary_find(&hero_names, text_of(hero), &hero_kind, problem) ||
        !jobs_parse_threads(jobs, threads, problem)) {
        return false;
    }
    sweep->hero = (HeroKind)hero_kind;
    sweep->count = sweep->seeds.last - sweep->seeds.first + 1;
    return true;
}

static ExitStatus run(int argc, char **argv) {
    Sweep sweep = {.seeds = {1, DEFAULT_LAST_SEED},
                   .reaction_ticks = DEFAULT_REACTION_TICKS,
                   .shows_progress = isatty(STDERR_FILENO) == 1};
    Jobs jobs = {.result_bytes = sizeof(Playthrough),
                 .work = play_seed,
                 .deliver = deliver,
                 .context = &sweep};
    Problem problem;
    if (!parse(&sweep, &jobs.threads, argc, argv, &problem)) {
        return report_problem(&problem);
    }
    jobs.count = sweep.count;
    draw_progress(&sweep);
    jobs_run(&jobs);
    if (!sweep.json) {
        print_report(&sweep);
    }
    return sweep.tally.stalls == 0 ? EXIT_STATUS_FINE : EXIT_STATUS_FAILED;
}

const Subcommand subcommand_sweep = {
    .name = "sweep",
    .summary = "have the bot play whole runs, and report on balance",
    .help = "Usage: underheel sweep [OPTIONS]\n"
            "\n"
            "The bot plays one run for each seed. The report gives the win rate, where and how\n"
            "runs ended, and the mean seconds and hits on each floor. A run that spends ten\n"
            "minutes of game time on one floor has stalled, and is named by its seed.\n"
            "\n"
            "  --seeds A..B      the seeds to play (default: 1..100)\n"
            "  --reaction TICKS  how late the bot sees monsters, from 0 to 50 (default: 10)\n"
            "  --hero NAME       wanderer, mason or acrobat\n"
            "  --json            print a line of JSON for each run, in place of the report\n"
            "  --jobs N          threads to use (default: one a core); the output is the same\n"
            "\n"
            "To watch a run: echo bot | underheel --seed S --reaction 10 --watch\n"
            "\n"
            "Exit status: 0 fine; 1 a run stalled; 2 bad usage.\n",
    .run = run,
};
