#include <unistd.h>

#include "app/subcommand.h"
#include "underheel/cli/options.h"
#include "underheel/player/local_store.h"
#include "underheel/player/record_request.h"

static ExitStatus run(int argc, char **argv) {
    const char *data_dir = NULL;
    bool as_json = false;
    const Option options[] = {
        {.name = "data-dir", .value = &data_dir},
        {.name = "json", .flag = &as_json},
        {0},
    };
    Problem problem;
    if (!options_parse(options, argc, argv, NULL, &problem)) {
        return report_problem(&problem);
    }
    Path root;
    const Store store = local_store(data_dir, &root);
    return record_request_print(&store, as_json);
}

const Subcommand subcommand_record = {
    .name = "record",
    .summary = "print your wins, feats and what is left to find",
    .help = "Usage: underheel record [--json] [--data-dir DIR]\n"
            "\n"
            "Prints your record: runs, wins and streaks, the heroes and ranks that are open,\n"
            "what kills you, your feats, and what is left to find. Only ranked runs count.\n"
            "\n"
            "  --json          all of it as one line\n" DATA_DIR_HELP,
    .run = run,
};
