// `underheel test`: runs playtest scripts, and reports in the Test Anything Protocol.
#include <stdio.h>

#include "app/subcommand.h"
#include "app/testing/junit.h"
#include "app/testing/script_list.h"
#include "app/testing/update.h"
#include "underheel/cli/jobs.h"
#include "underheel/io/file.h"

typedef struct {
    RunRequest request;
    StringList scripts;
    int threads;
    bool updates;
    bool is_verbose;
    const char *junit_path;
    FILE *junit_file;
    Junit junit;
    int failures;
} Suite;

static void print_comments(Text text) {
    Buffer comments = {0};
    for (Text line; text_take_line(&text, &line);) {
        buffer_add_string(&comments, line.length > 0 ? "# " : "#");
        buffer_add_printable(&comments, line);
        buffer_add_string(&comments, "\n");
    }
    (void)fputs(buffer_text(&comments).start, stdout);
    buffer_free(&comments);
}

// In TAP, a bare '#' would begin a directive such as SKIP.
static void print_name(const char *path) {
    Buffer name = {0};
    buffer_add_printable(&name, text_of(path));
    for (size_t i = 0; i < name.length; i++) {
        printf("%s%c", name.bytes[i] == '#' || name.bytes[i] == '\\' ? "\\" : "", name.bytes[i]);
    }
    buffer_free(&name);
}

static void play(const void *context, uint64_t index, void *result) {
    const Suite *suite = context;
    *(TestResult *)result = test_run_script(suite->scripts.all[index], &suite->request, NULL);
}

static void report(void *context, uint64_t index, void *delivered) {
    Suite *suite = context;
    TestResult *result = delivered;
    const char *path = suite->scripts.all[index];
    const bool has_passed = result->verdict == TEST_PASSED;
    suite->failures += has_passed ? 0 : 1;
    printf("%s %d - ", has_passed ? "ok" : "not ok", (int)index + 1);
    print_name(path);
    putchar('\n');
    if (!has_passed || suite->is_verbose) {
        print_comments(buffer_text(&result->log));
    }
    (void)fflush(stdout);
    if (suite->junit_file != NULL) {
        junit_add(&suite->junit, path, result);
    }
    buffer_free(&result->log);
}

static bool parse(Suite *suite, int argc, char **argv, Problem *problem) {
    const char *jobs = NULL;
    const Option options[] = {
        {.name = "junit", .value = &suite->junit_path},
        {.name = "update", .flag = &suite->updates},
        {.name = "verbose", .flag = &suite->is_verbose},
        {.name = "jobs", .value = &jobs},
        {0},
    };
    Operands paths;
    if (!run_request_parse_with_files(&suite->request, options, argc, argv, &paths, problem) ||
        !jobs_parse_threads(jobs, &suite->threads, problem)) {
        return false;
    }
    if (suite->junit_path != NULL && path_has_suffix(suite->junit_path, ".play")) {
        return problem_set(problem, 0, 0,
                           "--junit would write over a script; give it a name such as report.xml");
    }
    for (int i = 0; i < paths.count; i++) {
        if (!script_list_add(&suite->scripts, paths.words[i], problem)) {
            return false;
        }
    }
    return paths.count > 0 ||
           problem_set(problem, 0, 0, "name a script or a folder of them: underheel test PATH...");
}

static bool open_junit(Suite *suite, Problem *problem) {
    return suite->junit_path == NULL ||
           (suite->junit_file = fopen(suite->junit_path, "we")) != NULL ||
           file_problem(problem, suite->junit_path, "write it");
}

static bool close_junit(const Suite *suite, Problem *problem) {
    if (suite->junit_file == NULL) {
        return true;
    }
    junit_write(&suite->junit, suite->junit_file);
    const bool has_failed = ferror(suite->junit_file) != 0;
    return (fclose(suite->junit_file) == 0 && !has_failed) ||
           file_problem(problem, suite->junit_path, "write it");
}

static bool update(const Suite *suite, Problem *problem) {
    Buffer log = {0};
    const bool is_done =
        update_baselines(&suite->scripts, &suite->request, suite->threads, &log, problem);
    print_comments(buffer_text(&log));
    buffer_free(&log);
    return is_done;
}

static bool run_suite(Suite *suite, Problem *problem) {
    printf("TAP version 13\n1..%d\n", suite->scripts.count);
    const bool is_updated = !suite->updates || update(suite, problem);
    jobs_run(&(Jobs){.count = (uint64_t)suite->scripts.count,
                     .threads = suite->threads,
                     .result_bytes = sizeof(TestResult),
                     .work = play,
                     .deliver = report,
                     .context = suite});
    printf("# %d passed, %d failed\n", suite->scripts.count - suite->failures, suite->failures);
    return close_junit(suite, problem) && is_updated;
}

static ExitStatus run(int argc, char **argv) {
    Suite suite = {.request = run_request_default()};
    Problem problem;
    const bool has_run = parse(&suite, argc, argv, &problem) && open_junit(&suite, &problem) &&
                         run_suite(&suite, &problem);
    string_list_free(&suite.scripts);
    buffer_free(&suite.junit.cases);
    if (!has_run) {
        return report_problem(&problem);
    }
    return suite.failures == 0 ? EXIT_STATUS_FINE : EXIT_STATUS_FAILED;
}

const Subcommand subcommand_test = {
    .name = "test",
    .summary = "run playtest scripts, and report in TAP",
    .help = "Usage: underheel test [OPTIONS] PATH...\n"
            "\n"
            "Runs each script, and every .play file in each folder, in parallel. In a folder,\n"
            "names that start with _ are passed over, which suits files for 'include'. Paths\n"
            "in a script count from its own folder. Any run options apply to every script.\n"
            "\n"
            "  --junit FILE      also write the results as JUnit XML\n"
            "  --update          first rewrite the screen files and hashes that differ\n"
            "  --verbose         show what passing scripts print, too\n"
            "  --jobs N          threads to use (default: one a core); the output is the same\n"
            "\n"
            "Exit status: 0 all passed; 1 a script failed or had a bad line; 2 bad usage.\n",
    .run = run,
};
