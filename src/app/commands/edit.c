#include <unistd.h>

#include "app/subcommand.h"
#include "underheel/player/editing.h"
#include "underheel/player/local_store.h"

static bool check_request(Operands operands, Problem *problem) {
    if (operands.count != 1) {
        return problem_set(problem, 0, 0, "edit takes one level, such as: underheel edit mine.txt");
    }
    return isatty(STDIN_FILENO) ||
           problem_set(problem, 0, 0, "edit needs a terminal; over SSH, use ssh -t");
}

static ExitStatus run(int argc, char **argv) {
    const char *data_dir = NULL;
    bool ascii = false;
    LevelSource source = {0};
    const Option options[] = {{.name = "data-dir", .value = &data_dir},
                              {.name = "ascii", .flag = &ascii},
                              LEVEL_OPTIONS(source),
                              {0}};
    Operands operands;
    Problem problem;
    if (!options_parse(options, argc, argv, &operands, &problem) ||
        !check_request(operands, &problem)) {
        return report_problem(&problem);
    }
    source.name = operands.words[0];
    Path root;
    Player player = {.store = local_store(data_dir, &root)};
    player_open_for_command(&player, ascii);
    if (!editing_open_named(&player, &source, &problem)) {
        player_close(&player);
        return report_problem(&problem);
    }
    return player_play(&player);
}

const Subcommand subcommand_edit = {
    .name = "edit",
    .summary = "draw a level, which is proved as you go",
    .help = "Usage: underheel edit FILE [OPTIONS]\n"
            "\n"
            "Opens the level editor, where ? is help. A missing file is a new level.\n"
            "A bundled level, a spreadsheet or a map from Tiled opens as a copy, to be saved\n"
            "under a .txt name. So does a level that these four options change:\n"
            "\n" LEVEL_OPTIONS_HELP "\n"
            "  --ascii         draw with ASCII alone\n" DATA_DIR_HELP,
    .run = run,
};
