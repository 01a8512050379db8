#include <stddef.h>

#include "app/subcommand.h"
#include "underheel/player/local_store.h"
#include "underheel/player/runs_request.h"

static ExitStatus run(int argc, char **argv) {
    const char *data_dir = NULL;
    RunsRequest request = {0};
    const Option options[] = {{.name = "data-dir", .value = &data_dir},
                              {.name = "json", .flag = &request.as_json},
                              DISCARD_OPTIONS(request),
                              {0}};
    Problem problem;
    if (!options_parse(options, argc, argv, &request.runs, &problem)) {
        return report_problem(&problem);
    }
    Path root;
    const Store store = local_store(data_dir, &root);
    return runs_request_carry_out(&request, &store);
}

const Subcommand subcommand_runs = {
    .name = "runs",
    .summary = "list stored runs, or give up or delete some",
    .help =
        "Usage: underheel runs [--json] [--data-dir DIR]\n"
        "       underheel runs --give-up|--delete RUN... [--data-dir DIR]\n"
        "\n"
        "Lists stored runs, newest first. Give a run's number to resume or replay.\n"
        "\n"
        "  --json          a line each: id, status, seed, floor, tick, hash and more\n"
        "  --give-up       end these suspended runs, and file their scores\n"
        "  --delete        delete these runs; a ranked one still files its score\n" DATA_DIR_HELP,
    .run = run,
};
