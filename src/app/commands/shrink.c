// `underheel shrink`: prints a shorter script that fails in the same way.
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "app/subcommand.h"
#include "underheel/script/shrink.h"

enum { DEFAULT_SECONDS = 50, MOST_SECONDS = 24 * 60 * 60 };

static Script *open_script(Operands files, Problem *problem) {
    if (files.count > 1 || (files.count == 0 && isatty(STDIN_FILENO))) {
        problem_set(problem, 0, 0, "name one script: underheel shrink SCRIPT");
        return NULL;
    }
    return files.count == 0 || strcmp(files.words[0], "-") == 0
               ? script_create(STDIN_FILENO, true)
               : script_open(files.words[0], true, problem);
}

static void print_result(const Shrunk *shrunk) {
    int lines = 0;
    for (Text rest = buffer_text(&shrunk->script), line; text_take_line(&rest, &line);) {
        lines++;
    }
    char failure[PROBLEM_TEXT_SIZE];
    problem_describe(&shrunk->failure, failure);
    (void)fputs(buffer_text(&shrunk->script).start, stdout);
    (void)fflush(stdout);
    (void)fprintf(stderr, "%d %s for %s\n", lines, lines == 1 ? "line" : "lines", failure);
    if (shrunk->ran_out_of_time) {
        (void)fputs("The time ran out. To go further, shrink the result or raise --time.\n",
                    stderr);
    }
}

static ExitStatus run(int argc, char **argv) {
    RunRequest request = run_request_default();
    const char *time = NULL;
    const Option options[] = {{.name = "time", .value = &time}, {0}};
    int seconds = DEFAULT_SECONDS;
    Operands files;
    Problem problem;
    if (!run_request_parse_with_files(&request, options, argc, argv, &files, &problem) ||
        !option_integer("time", time, 1, MOST_SECONDS, &seconds, &problem)) {
        return report_problem(&problem);
    }
    Script *script = open_script(files, &problem);
    if (script == NULL) {
        return report_problem(&problem);
    }
    Shrunk shrunk = {0};
    const bool is_shrunk = shrink_script(script, &request, seconds, &shrunk, &problem);
    if (is_shrunk) {
        print_result(&shrunk);
    }
    buffer_free(&shrunk.script);
    script_free(script);
    return is_shrunk ? EXIT_STATUS_FINE : report_problem(&problem);
}

const Subcommand subcommand_shrink = {
    .name = "shrink",
    .summary = "shorten a failing playtest script",
    .help = "Usage: underheel shrink [OPTIONS] SCRIPT\n"
            "\n"
            "Prints the shortest script it can find that fails in the same way: the line\n"
            "that failed first still fails, and finds the same value. SCRIPT may be - for\n"
            "standard input. If it needs run options, give them here, and to the result too.\n"
            "\n"
            "  --time SECONDS    stop then, and print the best so far (default: 50)\n"
            "\n"
            "Exit status: 0 fine; 2 bad usage, or the script does not fail.\n",
    .run = run,
};
