// `underheel check`: proves level files, or every floor of some seeds, finishable.
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "app/level_list.h"
#include "app/subcommand.h"
#include "underheel/cli/floor_options.h"
#include "underheel/cli/jobs.h"
#include "underheel/cli/options.h"
#include "underheel/content/path_letters.h"
#include "underheel/dungeon/dungeon.h"
#include "underheel/import/level_source.h"
#include "underheel/script/level_verdict.h"
#include "underheel/sweep/bot_rate.h"

// Four rounds of a plunge's features, and every zone.
enum { PLUNGE_CHECKED_DEPTH = 24 };

static const SeedRange usual_bot_seeds = {.first = 1, .last = 12};

typedef struct {
    LevelSource source;
    Operands files;
    LevelList levels;
    SeedRange seeds;
    FloorId first_floor;
    bool bot;
    int bot_threads; // For each file.
    bool route;
    bool json;
    uint64_t checked;
    uint64_t passed;
    ExitStatus status;
} Check;

// Of one file, or of all the floors of one seed.
typedef struct {
    Buffer output;
    Buffer remarks; // For standard error, when the output is a script.
    int checked;
    int passed;
    bool unreadable;
    Problem problem;
} Report;

static JsonWriter begin_json_line(const char *label, Report *report) {
    JsonWriter json = {.output = &report->output};
    json_begin_object(&json, NULL);
    json_write_string(&json, "file", label);
    return json;
}

// `rate` may be NULL.
static void end_json_line(const Check *check, const CheckResult *result, const BotRate *rate,
                          JsonWriter *json) {
    check_result_write_members(result, json);
    if (rate != NULL) {
        bot_rate_write_json(rate, json);
    }
    if (check->route && check_result_is_ok(result)) {
        Buffer script = {0};
        check_result_write_route(result, &script);
        json_write_text(json, "route", buffer_text(&script));
        buffer_free(&script);
    }
    json_end_object(json);
    json_end_line(json);
}

static void add_unreadable_json(const char *label, Report *report) {
    char reason[PROBLEM_TEXT_SIZE];
    problem_describe(&report->problem, reason);
    JsonWriter json = begin_json_line(label, report);
    json_write_bool(&json, "ok", false);
    json_write_string(&json, "verdict", "unreadable");
    json_write_string(&json, "reason", reason);
    json_end_object(&json);
    json_end_line(&json);
}

static void report_verdict(const Check *check, const ListedLevel *listed, CheckResult *result,
                           const char *label, Report *report) {
    BotRate rate = {0};
    if (check->bot) {
        rate = bot_rate_measure(result->level, check->seeds, check->bot_threads);
        check_result_try_bot(result);
    }
    report->passed = check_result_is_ok(result) ? 1 : 0;
    if (check->json) {
        JsonWriter json = begin_json_line(label, report);
        end_json_line(check, result, check->bot ? &rate : NULL, &json);
        return;
    }
    Buffer *words = check->route ? &report->remarks : &report->output;
    check_result_describe(result, label, words);
    if (check->bot) {
        bot_rate_describe(&rate, label, words);
    }
    if (check->route && check_result_is_ok(result)) {
        listed_level_write_route(listed, result, &report->output);
    }
}

static void report_file(const Check *check, const ListedLevel *listed, const Level *level,
                        const char *label, Report *report) {
    CheckResult result = level_verdict(level, NULL);
    report->unreadable = result.solution.status == SOLUTION_REFUSED;
    if (report->unreadable) {
        report->problem = result.solution.problem;
        problem_in_file(&report->problem, label);
    } else {
        report_verdict(check, listed, &result, label, report);
    }
    proof_free(&result.proof);
}

static void check_file(const void *context, uint64_t index, void *report_memory) {
    const Check *check = context;
    Report *report = report_memory;
    const ListedLevel *listed = &check->levels.all[index];
    char label[PATH_MAX];
    text_copy_printable(label, sizeof label, text_of(listed->name));

    Level *level = level_create();
    report->checked = 1;
    report->unreadable = !listed_level_load(listed, &check->source, level, &report->problem);
    if (!report->unreadable) {
        report_file(check, listed, level, label, report);
    }
    if (report->unreadable && check->json) {
        add_unreadable_json(label, report);
    }
    free(level);
}

static void report_floor(const Check *check, const Level *level, uint64_t seed, FloorId floor,
                         Report *report) {
    Buffer number = {0};
    Buffer label = {0};
    buffer_format(&number, "%" PRIu64, seed);
    const PathLetters path = path_letters_above(floor);
    buffer_format(&label, "seed %s floor %d", number.bytes, floor.depth);
    if (path.text[0] != '\0') {
        buffer_format(&label, " path %s", path.text);
    }
    buffer_add_string(&label, floor.stage > 0 ? ", second stage" : "");
    CheckResult result = check_floor(level);
    report->checked++;
    report->passed += check_result_is_ok(&result) ? 1 : 0;
    if (check->json) {
        JsonWriter json = begin_json_line(label.bytes, report);
        json_write_string(&json, "seed", number.bytes);
        json_write_integer(&json, "floor", floor.depth);
        json_write_integer(&json, "stage", floor.stage);
        json_write_string(&json, "path", path.text);
        end_json_line(check, &result, NULL, &json);
    } else if (!check_result_is_ok(&result)) {
        check_result_describe(&result, label.bytes, &report->output);
    }
    proof_free(&result.proof);
    buffer_free(&label);
    buffer_free(&number);
}

static void check_seed(const void *context, uint64_t index, void *report_memory) {
    const Check *check = context;
    const uint64_t seed = check->seeds.first + index;
    Level *level = level_create();
    FloorId floor = check->first_floor;
    do {
        FloorId variants[FLOOR_MAX_VARIANTS];
        const int count = floor_variants(floor, variants);
        for (int i = 0; i < count; i++) {
            dungeon_generate(level, seed, variants[i]);
            report_floor(check, level, seed, variants[i], report_memory);
        }
    } while (floor.depth < PLUNGE_CHECKED_DEPTH && floor_advance(&floor, 0));
    if (floor.mode == MODE_DUNGEON) {
        const FloorId secret = {.depth = SECRET_DEPTH, .difficulty = floor.difficulty};
        dungeon_generate(level, seed, secret);
        report_floor(check, level, seed, secret, report_memory);
    }
    free(level);
}

static void print_and_free(Buffer *text, FILE *stream) {
    (void)fwrite(buffer_text(text).start, 1, text->length, stream);
    (void)fflush(stream);
    buffer_free(text);
}

static void deliver(void *context, uint64_t index, void *report_memory) {
    (void)index;
    Check *check = context;
    Report *report = report_memory;
    print_and_free(&report->output, stdout);
    print_and_free(&report->remarks, stderr);
    check->checked += (uint64_t)report->checked;
    check->passed += (uint64_t)report->passed;
    if (report->unreadable) {
        check->status = report_problem(&report->problem);
    } else if (report->passed < report->checked && check->status == EXIT_STATUS_FINE) {
        check->status = EXIT_STATUS_FAILED;
    }
}

static bool check_usage(const Check *check, bool has_seeds, Problem *problem) {
    if (check->bot && check->files.count == 0) {
        return problem_set(problem, 0, 0, "--bot plays level files; for the dungeon, use sweep");
    }
    if (has_seeds == (check->files.count > 0)) {
        return problem_set(problem, 0, 0,
                           "check takes either level files or --seeds A..B; see check --help");
    }
    if (has_seeds && level_source_has_options(&check->source)) {
        return problem_set(problem, 0, 0,
                           "--legend, --view, --start and --exit are for files, not --seeds");
    }
    if (!has_seeds &&
        (check->first_floor.mode != MODE_DUNGEON || check->first_floor.difficulty > 0)) {
        return problem_set(problem, 0, 0, "--rank and --mode are for --seeds, not files");
    }
    return !check->route || check->json || check->files.count == 1 ||
           problem_set(problem, 0, 0,
                       "--route prints one script; give one file (`underheel map` makes one of a "
                       "floor), or add --json for a route on each line");
}

static ExitStatus run(int argc, char **argv) {
    Check check = {.first_floor.depth = 1, .seeds = usual_bot_seeds};
    FloorOptions typed = {0};
    const char *seeds = NULL;
    const char *threads = NULL;
    const Option options[] = {
        {.name = "seeds", .value = &seeds},
        {.name = "rank", .value = &typed.rank},
        {.name = "mode", .value = &typed.mode},
        {.name = "jobs", .value = &threads},
        {.name = "bot", .flag = &check.bot},
        {.name = "route", .flag = &check.route},
        {.name = "json", .flag = &check.json},
        LEVEL_OPTIONS(check.source),
        {0},
    };
    Jobs jobs = {.result_bytes = sizeof(Report), .deliver = deliver, .context = &check};
    Problem problem;
    if (!options_parse(options, argc, argv, &check.files, &problem) ||
        !option_seed_range(seeds, &check.seeds, &problem) ||
        !floor_options_apply(&typed, &check.first_floor, &problem) ||
        !jobs_parse_threads(threads, &jobs.threads, &problem) ||
        !check_usage(&check, seeds != NULL && !check.bot, &problem)) {
        return report_problem(&problem);
    }
    const bool checks_floors = check.files.count == 0;
    check.levels = level_list_of(&check.files, &check.source);
    check.bot_threads = int_max(jobs.threads / int_max(check.levels.count, 1), 1);
    jobs.work = checks_floors ? check_seed : check_file;
    jobs.count =
        checks_floors ? check.seeds.last - check.seeds.first + 1 : (uint64_t)check.levels.count;
    jobs_run(&jobs);
    level_list_free(&check.levels);
    if (!check.json && check.checked > 1) {
        (void)fprintf(check.route ? stderr : stdout, "%" PRIu64 " of %" PRIu64 " %s ok\n",
                      check.passed, check.checked, checks_floors ? "floors" : "levels");
    }
    return check.status;
}

const Subcommand subcommand_check = {
    .name = "check",
    .summary = "prove levels, or every floor of some seeds, finishable",
    .help = "Usage: underheel check [OPTIONS] FILE...\n"
            "       underheel check [OPTIONS] --seeds A..B\n"
            "\n"
            "Searches for a way to every key and exit that takes no damage, uses no item and\n"
            "needs no timing finer than 4 ticks. Monsters are left out. A failure is drawn.\n"
            "If what is left out may open a way, the level is undecided, not failed.\n"
            "A place that the hero cannot leave is a warning, but fails a generated floor.\n"
            "A level's [solution] is played with the monsters in, and a win makes it ok.\n"
            "A FILE may be a folder of levels, a bundled level, or - for standard input.\n"
            "\n"
            "  --seeds A..B      check every floor of these seeds, on every path\n"
            "  --rank N          those of this rank, from 0 to 10\n"
            "  --mode dungeon|hunt|plunge  those of this mode; of a plunge, the first 24\n"
            "  --bot             also count the bot's wins, on seeds 1..12 or --seeds\n"
            "  --route           print the proof as a script, which says how to play it\n"
            "  --json            print a line of JSON for each level\n"
            "  --jobs N          threads to use (default: one a core)\n" LEVEL_OPTIONS_HELP "\n"
            "Exit status: 0 all are finishable; 1 one is not, or is undecided; 2 bad input.\n",
    .run = run,
};
