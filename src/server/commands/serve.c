#include "underheel/server/address.h"
#include "underheel/server/server.h"
#include "underheel/server/subcommands.h"

static bool check_admission(const char *keys, bool is_open, Problem *problem) {
    if (keys != NULL && is_open) {
        return problem_set(problem, 0, 0, "--open admits any key; leave out --keys or --open");
    }
    return keys != NULL || is_open ||
           problem_set(problem, 0, 0,
                       "say who may play: --keys FILE admits the public keys in a file, as in "
                       "--keys ~/.ssh/id_ed25519.pub, and --open admits any key");
}

static ExitStatus run(int argc, char **argv) {
    ServerOptions server = {0};
    bool is_open = false;
    const Option options[] = {
        {.name = "keys", .value = &server.keys},
        {.name = "open", .flag = &is_open},
        {.name = "listen", .value = &server.listen},
        {.name = "user", .value = &server.user},
        {.name = "data-dir", .value = &server.data_dir},
        {.name = "levels", .values = &server.level_folders},
        {0},
    };
    Problem problem;
    if (!caps_parse(&server.caps, options, argc, argv, &problem) ||
        !check_admission(server.keys, is_open, &problem)) {
        return report_problem(&problem);
    }
    return server_run(&server);
}

const Subcommand subcommand_serve = {
    .name = "serve",
    .summary = "host the game over SSH",
    .help = "Usage: underheel serve (--keys FILE | --open) [OPTIONS]\n"
            "\n"
            "Runs an sshd of its own, which offers the game and nothing else, and prints the\n"
            "ssh line for players. Ctrl-C saves every player and stops.\n"
            "\n"
            "  --keys FILE           admit these public keys, one a line; edits apply at once\n"
            "  --open                admit any key\n"
            "  --listen ADDR:PORT    where to listen (" DEFAULT_LISTEN_HOST ":" DEFAULT_LISTEN_PORT
            ", this machine only)\n"
            "  --user NAME           the account to run as, which root must give\n"
            "  --data-dir DIR        where the host key and the players' files go\n"
            "  --levels DIR          a pack for players, or a folder of packs and levels\n"
            "\n"
            "Caps:\n" CAPS_HELP,
    .run = run,
};
