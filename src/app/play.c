#include "app/play.h"

#include <stdio.h>
#include <unistd.h>

#include "app/watch.h"
#include "underheel/player/editing.h"
#include "underheel/player/local_store.h"
#include "underheel/player/player.h"
#include "underheel/script/playtest.h"

enum { SCRIPT_OUTPUT_BYTES = 64 * 1024 };

static bool read_options(Player *player, int argc, char **argv, Problem *problem) {
    RunRequest *request = &player->request;
    request->may_join = true;
    if (!run_request_parse_for_script(request, argc, argv, problem)) {
        return false;
    }
    if (request->record_path != NULL) {
        return problem_set(problem, 0, 0,
                           "--record needs a script; live play is always recorded, and 'underheel "
                           "runs --json' says where");
    }
    const char *option = request->watch ? "--watch" : "--keep-going";
    return (!request->watch && !request->keeps_going) ||
           problem_set(problem, 0, 0, "%s needs a script: underheel %s < FILE", option, option);
}

static ExitStatus play_live(int argc, char **argv) {
    Player player = {0};
    Problem problem;
    player_load_settings(&player, store_default_config());
    if (!read_options(&player, argc, argv, &problem)) {
        buffer_free(&player.config_problems.all);
        return report_problem(&problem);
    }
    Path root;
    player.store = local_store(player.request.data_dir, &root);
    player_open(&player);
    if (player.request.skips_title && !player_start(&player, &problem)) {
        player_close(&player);
        return report_problem(&problem);
    }
    if (!player.request.skips_title) {
        editing_resume(&player);
    }
    return player_play(&player);
}

static ExitStatus play_script(int argc, char **argv) {
    static char output[SCRIPT_OUTPUT_BYTES];
    RunRequest request = run_request_default();
    Problem problem;
    if (!run_request_parse_for_script(&request, argc, argv, &problem)) {
        return report_problem(&problem);
    }
    (void)setvbuf(stdout, output, _IOFBF, sizeof output);
    return request.watch ? watch_script(&request, STDIN_FILENO)
                         : playtest_run(&request, STDIN_FILENO);
}

ExitStatus play_run(int argc, char **argv) {
    return isatty(STDIN_FILENO) ? play_live(argc, argv) : play_script(argc, argv);
}
