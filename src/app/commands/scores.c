#include <stddef.h>

#include "app/subcommand.h"
#include "underheel/player/local_store.h"
#include "underheel/player/scores_request.h"
#include "underheel/replay/verify.h"

static ExitStatus run(int argc, char **argv) {
    const char *data_dir = NULL;
    ScoresRequest request = {0};
    const Option options[] = {
        {.name = "data-dir", .value = &data_dir}, SCORES_OPTIONS(request), {0}};
    Problem problem;
    if (!options_parse(options, argc, argv, NULL, &problem)) {
        return report_problem(&problem);
    }
    Path root;
    Store store = local_store(data_dir, &root);
    // A server's scores that are not filed yet show as the server will file them.
    store.verifies = store_has_guests(&store) ? recording_verifies : NULL;
    return scores_request_print(&request, &store);
}

const Subcommand subcommand_scores = {
    .name = "scores",
    .summary = "print the score tables",
    .help = "Usage: underheel scores [OPTIONS]\n"
            "\n"
            "Prints the all-time, daily and personal tables, and the challenges' best times.\n"
            "Each rank, mode, size of party and pace has its own table.\n"
            "A * marks an unranked run.\n"
            "The tables of earlier rules follow today's.\n"
            "Watch any of them with: underheel replay RUN\n"
            "\n" SCORES_OPTIONS_HELP DATA_DIR_HELP,
    .run = run,
};
