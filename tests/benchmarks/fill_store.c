// Usage: fill_store FOLDER SEED RUN_COUNT SCORE_COUNT
// Makes a data folder as years of play would leave it. The bot plays runs 1 and 2: a whole one, and
// one that is left suspended. The other runs and all other scores are copies of the first.
#include <stdio.h>
#include <unistd.h>

#include "saving/run_writer.h"
#include "store/score_database.h"
#include "underheel/bot/bot.h"
#include "underheel/game/run.h"
#include "underheel/io/file.h"
#include "underheel/io/report.h"
#include "underheel/store/play_order.h"

enum {
    WHOLE_RUN = 1,
    SUSPENDED_RUN = 2,
    WHOLE_RUN_MOST_TICKS = 3600 * TICKS_PER_SECOND,
    SUSPENDED_RUN_TICKS = 120 * TICKS_PER_SECOND,
};

static bool store_bot_run(const Store *store, uint64_t seed, int most_ticks, Problem *problem) {
    World *world = world_create();
    run_start(world, &(RunOptions){.seed = seed, .depth = 1}, NULL);
    RunWriter writer;
    run_writer_start(&writer, store, &(RunRecord){.player = "bot"}, world, NULL);
    Bot *bot = bot_create(0);
    Timeline timeline = {0};
    while (world->run.status == STATUS_PLAYING && world->run.tick < most_ticks) {
        const Commands commands = commands_for(0, bot_command(bot, viewpoint_of(world, 0)));
        run_step(world, commands, &(Events){0});
        timeline_add_tick(&timeline, commands, world);
    }
    run_writer_follow(&writer, &timeline);
    timeline_clear(&timeline);
    bot_free(bot);
    free(world);
    const bool written = run_writer_write(&writer, problem);
    play_order_put_first(store, writer.record.id);
    run_writer_close(&writer);
    return written;
}

// Hard links, or 10,000 runs would fill gigabytes.
static bool copy_whole_run(const Store *store, int id, Problem *problem) {
    static const char *const names[] = {"save.json", "recording.play", "summary.txt"};
    const Path original = store_run_folder(store, WHOLE_RUN);
    const Path copy = store_run_folder(store, id);
    bool copied = file_make_folders(copy.text, problem);
    for (int i = 0; i < COUNT_OF(names) && copied; i++) {
        const Path from = path_of("%s/%s", original.text, names[i]);
        const Path to = path_of("%s/%s", copy.text, names[i]);
        copied = link(from.text, to.text) == 0 || file_problem(problem, from.text, "link to it");
    }
    return copied;
}

static int copy_first_score(sqlite3 *database, void *count) {
    const Path sql =
        path_of("WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies LIMIT"
                " max(0, %d - (SELECT count(*) FROM scores)))"
                " INSERT INTO scores SELECT 'players/' || (n %% 500), n %% 500, n, n, rules, class,"
                " daily, level, n * 7919 %% 100003, winning_ticks, mode, difficulty,"
                " level_fingerprint, party, party_size, ticks, record"
                " FROM copies, (SELECT * FROM scores LIMIT 1)",
                *(const int *)count);
    return sqlite3_exec(database, sql.text, NULL, NULL, NULL);
}

int main(int argc, char **argv) {
    if (argc != 5) {
        (void)fputs("Usage: fill_store FOLDER SEED RUN_COUNT SCORE_COUNT\n", stderr);
        return EXIT_FAILURE;
    }
    const Store store = {.root = argv[1], .player_folder = "."};
    const uint64_t seed = strtoull(argv[2], NULL, 10);
    const int run_count = (int)strtol(argv[3], NULL, 10);
    int score_count = (int)strtol(argv[4], NULL, 10);
    Problem problem;
    bool filled = store_bot_run(&store, seed, WHOLE_RUN_MOST_TICKS, &problem) &&
                  store_bot_run(&store, seed, SUSPENDED_RUN_TICKS, &problem);
    for (int id = SUSPENDED_RUN + 1; id <= run_count && filled; id++) {
        filled = copy_whole_run(&store, id, &problem);
    }
    filled = filled && score_database_write(&store, copy_first_score, &score_count, &problem);
    return filled ? EXIT_SUCCESS : (int)report_problem(&problem);
}
