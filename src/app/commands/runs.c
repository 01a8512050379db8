#include <stdio.h>

#include "underheel/app/listings.h"
#include "underheel/app/local_store.h"
#include "underheel/app/subcommand.h"
#include "underheel/script/options.h"

static void print_runs(const Store *store, bool as_json) {
    const RunIds ids = runs_list(store);
    Buffer row = {0};
    if (!as_json) {
        puts(ids.count > 0 ? run_heading : "No runs yet.");
    }
    for (int i = 0; i < ids.count; i++) {
        Problem ignored;
        const StoredRun run = runs_peek(store, ids.all[i], &ignored);
        // Its first save is still on its way, or never came.
        if (run.state == SAVE_MISSING) {
            continue;
        }
        if (as_json) {
            print_json_line(run_to_json(store, &run));
        } else {
            buffer_clear(&row);
            run_add_row(&run, &row);
            puts(row.bytes);
        }
    }
    buffer_free(&row);
    free(ids.all);
}

static ExitStatus run(int argc, char **argv) {
    const char *data_dir = NULL;
    bool as_json = false;
    const Option options[] = {
        {.name = "data-dir", .value = &data_dir}, {.name = "json", .flag = &as_json}, {0}};
    Problem problem;
    if (!options_parse(options, argc, argv, NULL, &problem)) {
        return report_problem(&problem);
    }
    Path root;
    const Store store = local_store(data_dir, &root);
    print_runs(&store, as_json);
    return EXIT_STATUS_FINE;
}

const Subcommand subcommand_runs = {
    .name = "runs",
    .summary = "list stored runs, newest first",
    .help = "Usage: underheel runs [--json] [--data-dir DIR]\n"
            "\n"
            "Lists stored runs, newest first. Give a run's number to resume or replay.\n"
            "\n"
            "  --json          a line each, with id, status, seed, floor, tick, hash and "
            "recording\n" DATA_DIR_HELP,
    .run = run,
};
