#include <unistd.h>

#include "app/subcommand.h"
#include "underheel/player/local_store.h"
#include "underheel/player/player.h"
#include "underheel/store/play_order.h"

static bool resume(Player *player, Operands operands, Problem *problem) {
    int id = 0;
    if (operands.count > 1) {
        return problem_set(problem, 0, 0, "resume takes one run at most");
    }
    if (operands.count == 1 &&
        !local_store_run_id(&player->store, operands.words[0], &id, problem)) {
        return false;
    }
    // Checked before the run is taken from a terminal that does have it.
    if (!isatty(STDIN_FILENO)) {
        return (id != 0 || play_order_first_suspended(&player->store, problem) != 0) &&
               problem_set(problem, 0, 0, "resume needs a terminal; over SSH, use ssh -t");
    }
    return player_resume(player, id, problem);
}

static ExitStatus run(int argc, char **argv) {
    const char *data_dir = NULL;
    bool ascii = false;
    const Option options[] = {
        {.name = "data-dir", .value = &data_dir}, {.name = "ascii", .flag = &ascii}, {0}};
    Operands operands;
    Problem problem;
    if (!options_parse(options, argc, argv, &operands, &problem)) {
        return report_problem(&problem);
    }
    Path root;
    Player player = {.store = local_store(data_dir, &root)};
    player_open_for_command(&player, ascii);
    if (!resume(&player, operands, &problem)) {
        player_close(&player);
        return report_problem(&problem);
    }
    return player_play(&player);
}

const Subcommand subcommand_resume = {
    .name = "resume",
    .summary = "continue a suspended run",
    .help = "Usage: underheel resume [RUN] [--ascii] [--data-dir DIR]\n"
            "\n"
            "Continues a suspended run, paused: by default the one played last.\n"
            "A terminal that is still playing it hands it over.\n"
            "\n"
            "  --ascii         draw with ASCII alone\n" DATA_DIR_HELP,
    .run = run,
};
