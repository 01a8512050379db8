#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "underheel/player/local_store.h"
#include "underheel/player/scores_request.h"
#include "underheel/replay/verify.h"
#include "underheel/server/account.h"
#include "underheel/server/guest.h"
#include "underheel/server/host_levels.h"
#include "underheel/server/key_watch.h"
#include "underheel/server/publisher.h"
#include "underheel/server/remote_command.h"
#include "underheel/server/remote_script.h"
#include "underheel/server/server_log.h"
#include "underheel/server/subcommands.h"

static const char REMOTE_HELP[] =
    "Usage: ssh HOST                             the title menu\n"
    "       ssh -t HOST -- RUN OPTIONS           straight into play\n"
    "       ssh HOST [-- RUN OPTIONS] < SCRIPT   run a playtest script\n"
    "       ssh HOST -- scores [OPTIONS]         print the tables\n"
    "       ssh HOST -- replay RUN --cast -      print run 3, or ann/3, as asciicast\n"
    "       ssh HOST runs [--json]               list your runs\n"
    "       ssh HOST runs --give-up RUN...       end them, and file their scores\n"
    "       ssh HOST runs --delete RUN...        delete them; their scores stay\n"
    "       ssh HOST record [--json]             print your record\n"
    "       ssh -t HOST edit NAME                draw a level: cave, or PACK/cave\n"
    "       ssh HOST publish [NAME] < FILE       publish a level, if proved or won\n"
    "       ssh HOST publish --private < FILE    only add it to your own levels\n"
    "       ssh HOST withdraw NAME               take yours back\n"
    "       ssh HOST levels [--json]             list what is published\n"
    "       ssh HOST levels ID [--times]         print one (ann/ledge), or its times\n"
    "       ssh -t HOST -- --level ID            play it\n"
    "\n"
    "Run options, but for those that name a file and --watch:\n" RUN_OPTIONS_HELP
    "A script may also be given --keep-going, and publish --view, --start and --exit.\n"
    "\n"
    "Options of scores:\n" SCORES_OPTIONS_HELP;

static ExitStatus run_script(const Store *store, const Caps *caps, Login *login) {
    RunRequest request = run_request_default();
    Slot slot = slot_for(login, false);
    Problem problem;
    if (!login_parse_run_request(login, &request, &problem) ||
        !slot_acquire(&slot, store->root, caps, &problem)) {
        return report_problem(&problem);
    }
    server_log_player(store, "runs a script");
    // The slot is kept until the process ends, which a client that never reads can put off.
    return remote_script_run(store, request, caps);
}

static bool asks_for_help(const Login *login) {
    const Arguments *arguments = &login->arguments;
    return login_has_option(login, "help") || login_has_option(login, "--help") ||
           strcmp(arguments->all[arguments->count - 1], "--help") == 0;
}

static ExitStatus receive(const char *data_dir, const Caps *caps, Login *login) {
    if (asks_for_help(login)) {
        (void)fputs(REMOTE_HELP, stdout);
        return EXIT_STATUS_FINE;
    }
    if (login_has_option(login, "--version")) {
        printf("underheel %s, rules %d\n", UNDERHEEL_VERSION, RULES_NUMBER);
        return EXIT_STATUS_FINE;
    }
    const Path folder = key_folder(&login->key);
    const Store store = {
        .root = data_dir, .player_folder = folder.text, .verifies = recording_verifies};
    if (remote_command_is_asked(login)) {
        return remote_command_run(&store, caps, login);
    }
    return isatty(STDIN_FILENO) ? guest_play(&store, caps, login) : run_script(&store, caps, login);
}

static ExitStatus receive_while_admitted(const char *data_dir, const char *keys, const Caps *caps,
                                         Login *login) {
    Problem problem;
    KeyWatch *watch = key_watch_start(login, keys, &problem);
    if (watch == NULL) {
        return report_problem(&problem);
    }
    const ExitStatus status = receive(data_dir, caps, login);
    key_watch_stop(watch);
    return status;
}

static ExitStatus run(int argc, char **argv) {
    const char *data_dir = NULL;
    const char *keys = NULL;
    const char *publisher_key = NULL;
    Arguments level_folders = {0};
    const Option options[] = {{.name = "data-dir", .value = &data_dir},
                              {.name = "keys", .value = &keys},
                              {.name = "levels", .values = &level_folders},
                              {.name = "publish-as", .value = &publisher_key},
                              {0}};
    Caps caps;
    Problem problem;
    if (!caps_parse(&caps, options, argc, argv, &problem)) {
        return report_problem(&problem);
    }
    if (geteuid() == 0) {
        problem_set(&problem, 0, 0, "the game never runs as root; give it an account of its own");
        return report_problem(&problem);
    }
    account_drop_port_right();
    Path root;
    const Store store = local_store(data_dir, &root);
    if (publisher_key != NULL) {
        return publisher_run(store.root, publisher_key, &caps);
    }
    Login login = {0};
    const bool is_logged_in = login_read(&login, &problem);
    if (is_logged_in) {
        host_levels_refresh(store.root, &level_folders);
    }
    const ExitStatus status = is_logged_in ? receive_while_admitted(store.root, keys, &caps, &login)
                                           : report_problem(&problem);
    login_free(&login);
    return status;
}

const Subcommand subcommand_guest = {
    .name = "guest",
    .summary = "serve one SSH connection, as an sshd's forced command",
    .help = "Usage: underheel guest [OPTIONS]\n"
            "\n"
            "What 'underheel serve' runs for each connection. To use an sshd that you already\n"
            "have, make this its ForceCommand, and set ExposeAuthInfo and DisableForwarding.\n"
            "A connection runs it again, with --publish-as, to publish from the screen.\n"
            "\n"
            "  --data-dir DIR        where the players' files go\n"
            "  --keys FILE           sshd's AuthorizedKeysFile (~/.ssh/authorized_keys).\n"
            "                        A connection ends when its key is removed there\n"
            "  --levels DIR          a pack for players, or a folder of packs and levels\n"
            "\n"
            "Caps:\n" CAPS_HELP,
    .run = run,
};
