// What stands in for the server's subcommands in a build without it.
#include "underheel/server/subcommands.h"

#ifndef WITH_SERVER

#define ADVICE                                                                                     \
    "this build has no server; on Linux with glibc, build it with --auto-features=enabled"
#define LEFT_OUT(word)                                                                             \
    { .name = (word), .summary = "(not in this build)", .help = ADVICE "\n", .run = refuse }

static ExitStatus refuse(int argc, char **argv) {
    (void)argc;
    (void)argv;
    Problem problem;
    problem_set(&problem, 0, 0, ADVICE);
    return report_problem(&problem);
}

const Subcommand subcommand_serve = LEFT_OUT("serve");
const Subcommand subcommand_guest = LEFT_OUT("guest");
const Subcommand subcommand_admin = LEFT_OUT("admin");

#endif
