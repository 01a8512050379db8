#include <stddef.h>

#include "underheel/server/admin.h"
#include "underheel/server/subcommands.h"

static ExitStatus run(int argc, char **argv) {
    AdminOptions admin = {0};
    const Option options[] = {{.name = "data-dir", .value = &admin.data_dir},
                              {.name = "file", .value = &admin.file},
                              {.name = "json", .flag = &admin.as_json},
                              {0}};
    Problem problem;
    return options_parse(options, argc, argv, &admin.operands, &problem) ? admin_run(&admin)
                                                                         : report_problem(&problem);
}

const Subcommand subcommand_admin = {
    .name = "admin",
    .summary = "manage a server's players, scores and backups",
    .help = "Usage: underheel admin COMMAND [--data-dir DIR]\n"
            "\n"
            "Works while the server runs. Root acts as the data folder's owner.\n"
            "\n"
            "  list                     the players, their keys, and who is connected\n"
            "  kick PLAYER              save and disconnect them\n"
            "  ban PLAYER               disconnect them, and refuse their key\n"
            "  unban PLAYER             admit it again\n"
            "  rename PLAYER NAME       they keep all that is theirs\n"
            "  move PLAYER KEY          give all that is theirs to a new key\n"
            "  remove PLAYER            delete their name, runs, scores, progress and levels\n"
            "  strike NAME/RUN          take a score out of the tables for good\n"
            "  levels [PLAYER]          what is published, or what they have published\n"
            "  withdraw NAME/LEVEL      remove a published level or pack\n"
            "  message [TEXT]           what players see as they connect; '' clears it\n"
            "  weekly [SEED|random|off] the weekly dungeon, with one ranked try for each\n"
            "  backup FILE              write the data folder to a new tar archive\n"
            "\n"
            "A PLAYER is a name or a KEY. A KEY is a fingerprint, a public key or its file.\n"
            "\n"
            "  --json          with list or levels, a line for each\n"
            "  --file FILE     with message, read it from a file\n"
            "  --data-dir DIR  the server's data folder, by default as for serve\n",
    .run = run,
};
