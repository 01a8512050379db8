#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "app/play.h"
#include "app/subcommand.h"
#include "underheel/base/array.h"
#include "underheel/base/suggestion.h"
#include "underheel/cli/run_request.h"
#include "underheel/server/subcommands.h"

static const Subcommand *const subcommands[] = {
    &subcommand_resume, &subcommand_runs,  &subcommand_replay, &subcommand_scores,
    &subcommand_record, &subcommand_edit,  &subcommand_map,    &subcommand_check,
    &subcommand_sweep,  &subcommand_test,  &subcommand_shrink, &subcommand_serve,
    &subcommand_guest,  &subcommand_admin,
};

static const char USAGE[] = "Underheel: a roguelike where monsters never look back.\n"
                            "\n"
                            "Usage: underheel                          the title menu\n"
                            "       underheel RUN OPTIONS              straight into play\n"
                            "       underheel [RUN OPTIONS] < SCRIPT   run a playtest script\n"
                            "       underheel COMMAND [OPTIONS]        each has its own --help\n"
                            "\n"
                            "Commands:\n";

static const char DETAILS[] =
    "\n"
    "Run options:\n" RUN_OPTIONS_HELP SCRIPT_OPTIONS_HELP "\n"
    "A script has one command a line. Try: printf 'right 3\\nscreen\\n' | underheel\n"
    "  play    left, right, up, down [TILES]; jump; act; use; wait [TICKS];\n"
    "          hold BUTTON+BUTTON TICKS; keys TEXT; bot [TICKS]\n"
    "  look    screen [SIZE]; state; observe; save; print FIELD;\n"
    "          expect FIELD OP VALUE\n"
    "  stage   mark NAME; rewind NAME; give ITEM; spawn KIND X Y; set FIELD VALUE\n"
    "  start   new [RUN OPTIONS]; level, then its rows, then end; rules NUMBER\n"
    "  reuse   include FILE; repeat N, then its lines, then end\n"
    "A line that takes time can end with: until FIELD OP VALUE [within TICKS]\n"
    "\n"
    "--version prints the release and its rules number.\n"
    "Exit status: 0 fine, 1 an expectation or a check failed, 2 bad usage or input.\n";

static void print_help(const Subcommand *subcommand) {
    if (subcommand != NULL) {
        (void)fputs(subcommand->help, stdout);
        return;
    }
    (void)fputs(USAGE, stdout);
    for (int i = 0; i < COUNT_OF(subcommands); i++) {
        printf("  %-8s%s\n", subcommands[i]->name, subcommands[i]->summary);
    }
    (void)fputs(DETAILS, stdout);
}

static bool has_option(int argc, char **argv, const char *option) {
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++) {
        if (strcmp(argv[i], option) == 0) {
            return true;
        }
    }
    return false;
}

// NULL if there is none.
static const Subcommand *find_subcommand(const char *word, Problem *problem) {
    Suggestion suggestion = {.typed = text_of(word)};
    for (int i = 0; i < COUNT_OF(subcommands); i++) {
        if (text_is(suggestion.typed, subcommands[i]->name)) {
            return subcommands[i];
        }
        suggestion_offer(&suggestion, subcommands[i]->name);
    }
    if (strpbrk(word, "./") != NULL) {
        problem_set(
            problem, 0, 0,
            "unknown command '%.*s'; play a level with --level FILE, or a script with < FILE",
            EXCERPT_PRINTF(suggestion.typed));
    } else {
        suggestion_refuse(&suggestion, "command", problem);
    }
    return NULL;
}

static ExitStatus dispatch(int argc, char **argv) {
    const bool asks_in_words = argc > 1 && strcmp(argv[1], "help") == 0;
    const int first = asks_in_words ? 2 : 1;
    const Subcommand *subcommand = NULL;
    if (argc > first && argv[first][0] != '-') {
        Problem problem;
        subcommand = find_subcommand(argv[first], &problem);
        if (subcommand == NULL) {
            return report_problem(&problem);
        }
    }
    if (asks_in_words || has_option(argc, argv, "--help") || has_option(argc, argv, "-h")) {
        print_help(subcommand);
        return EXIT_STATUS_FINE;
    }
    if (has_option(argc, argv, "--version")) {
        printf("underheel %s, rules %d\n", UNDERHEEL_VERSION, RULES_NUMBER);
        return EXIT_STATUS_FINE;
    }
    return subcommand != NULL ? subcommand->run(argc - 1, argv + 1) : play_run(argc, argv);
}

// The reader has left, as `head` does. That needs no message, but the work was not finished.
static void exit_on_closed_pipe(int signal_number) {
    (void)signal_number;
    _exit(EXIT_STATUS_BAD_INPUT);
}

int main(int argc, char **argv) {
    sigaction(SIGPIPE, &(struct sigaction){.sa_handler = exit_on_closed_pipe}, NULL);
    // A file that reaches its size limit is then an ordinary failure to write.
    sigaction(SIGXFSZ, &(struct sigaction){.sa_handler = SIG_IGN}, NULL);

    const ExitStatus status = dispatch(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        Problem problem;
        problem_set(&problem, 0, 0, "cannot write the output: %s", strerror(errno));
        return (int)report_problem(&problem);
    }
    return (int)status;
}
