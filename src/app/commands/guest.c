#include <stdio.h>
#include <unistd.h>

#include "app/subcommand.h"
#include "underheel/player/local_store.h"
#include "underheel/player/runs_request.h"
#include "underheel/replay/verify.h"
#include "underheel/server/account.h"
#include "underheel/server/guest.h"
#include "underheel/server/remote_script.h"

static const char REMOTE_HELP[] =
    "Usage: ssh HOST                             the title menu\n"
    "       ssh -t HOST -- RUN OPTIONS           straight into play\n"
    "       ssh HOST [-- RUN OPTIONS] < SCRIPT   run a playtest script\n"
    "       ssh HOST runs                        list your runs\n"
    "       ssh HOST runs --give-up RUN...       end them, and file their scores\n"
    "       ssh HOST runs --delete RUN...        delete them; their scores stay\n"
    "\n"
    "Run options, but for those that name a file and --watch:\n" RUN_OPTIONS_HELP;

static ExitStatus run_script(const char *root, const Caps *caps, Visit *visit) {
    RunRequest request = run_request_default();
    Seat seat = seat_for(visit, false);
    Problem problem;
    if (!visit_request(visit, &request, &problem) || !seat_take(&seat, root, caps, &problem)) {
        return report_problem(&problem);
    }
    // The seat is kept until the process ends, which a client that never reads can put off.
    return remote_script_run(&request, caps);
}

// There is no --json, which would give away a ranked run's seed and the server's paths.
static ExitStatus manage_runs(const Store *store, const Caps *caps, Visit *visit) {
    RunsRequest request = {0};
    const Option options[] = {DISCARD_OPTIONS(request), {0}};
    Arguments *arguments = &visit->arguments;
    Seat seat = seat_for(visit, false);
    Problem problem;
    if (!options_parse(options, arguments->count - 1, arguments->all + 1, &request.runs,
                       &problem) ||
        !seat_take(&seat, store->root, caps, &problem)) {
        return report_problem(&problem);
    }
    return runs_request_carry_out(&request, store);
}

static ExitStatus receive(const char *data_dir, const Caps *caps, Visit *visit) {
    if (visit_has_option(visit, "--help") || visit_has_option(visit, "help")) {
        (void)fputs(REMOTE_HELP, stdout);
        return EXIT_STATUS_FINE;
    }
    if (visit_has_option(visit, "--version")) {
        printf("underheel %s, rules %d\n", UNDERHEEL_VERSION, RULES_NUMBER);
        return EXIT_STATUS_FINE;
    }
    const Path home = path_of(STORE_GUESTS_FOLDER "/%s", visit->key.text);
    const Store store = {.root = data_dir, .home = home.text, .verifies = recording_verifies};
    if (visit_has_option(visit, "runs")) {
        return manage_runs(&store, caps, visit);
    }
    return isatty(STDIN_FILENO) ? guest_play(&store, caps, visit)
                                : run_script(data_dir, caps, visit);
}

static ExitStatus run(int argc, char **argv) {
    const char *data_dir = NULL;
    const Option options[] = {{.name = "data-dir", .value = &data_dir}, {0}};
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
    Visit visit = {0};
    const ExitStatus status = visit_read(&visit, &problem) ? receive(store.root, &caps, &visit)
                                                           : report_problem(&problem);
    visit_free(&visit);
    return status;
}

const Subcommand subcommand_guest = {
    .name = "guest",
    .summary = "serve one SSH connection, as an sshd's forced command",
    .help = "Usage: underheel guest [OPTIONS]\n"
            "\n"
            "What 'underheel serve' runs for each connection. To use an sshd that you already\n"
            "have, make this its ForceCommand, and set ExposeAuthInfo and DisableForwarding.\n"
            "\n"
            "  --data-dir DIR        where the players' files go\n"
            "\n"
            "Caps:\n" CAPS_HELP,
    .run = run,
};
