#include <stdio.h>

#include "app/subcommand.h"
#include "underheel/cli/run_request.h"
#include "underheel/dungeon/dungeon.h"
#include "underheel/level/level_text.h"

typedef struct {
    uint64_t seed;
    FloorId floor;
} MapRequest;

static bool read_choice(int argc, char **argv, MapRequest *choice, Problem *problem) {
    const char *seed = NULL;
    FloorOptions typed = {0};
    const char *stage = NULL;
    bool daily = false;
    const Option options[] = {
        {.name = "seed", .value = &seed},         {.name = "daily", .flag = &daily},
        {.name = "floor", .value = &typed.floor}, {.name = "path", .value = &typed.path},
        {.name = "rank", .value = &typed.rank},   {.name = "mode", .value = &typed.mode},
        {.name = "stage", .value = &stage},       {0},
    };
    return options_parse(options, argc, argv, NULL, problem) &&
           option_seed_or_daily(seed, daily, &choice->seed, problem) &&
           floor_options_apply(&typed, &choice->floor, problem) &&
           (!daily || floor_options_check_daily(choice->floor, problem)) &&
           option_integer("stage", stage, 0, 1, &choice->floor.stage, problem) &&
           (floor_exists(choice->floor) ||
            problem_set(problem, 0, 0, "only the last floor has a stage 1; add --floor %d",
                        FLOOR_COUNT));
}

static ExitStatus run(int argc, char **argv) {
    MapRequest choice = {.seed = DEFAULT_SEED, .floor.depth = 1};
    Problem problem;
    if (!read_choice(argc, argv, &choice, &problem)) {
        return report_problem(&problem);
    }
    Level *level = level_create();
    Buffer text = {0};
    dungeon_generate(level, choice.seed, choice.floor);
    level_write_file(level, &text);
    (void)fwrite(text.bytes, 1, text.length, stdout);
    buffer_free(&text);
    free(level);
    return EXIT_STATUS_FINE;
}

const Subcommand subcommand_map = {
    .name = "map",
    .summary = "print a generated floor as a level file",
    .help = "Usage: underheel map [--seed S | --daily] [--floor N] [--path LETTERS] [--stage 0|1]\n"
            "                     [--rank N | --mode MODE]\n"
            "\n"
            "Prints a generated floor as a level file, to edit, check or play with --level.\n"
            "\n"
            "  --seed S          the dungeon: a number or a word (1)\n"
            "  --daily           today's dungeon, by the UTC date\n"
            "  --floor N         from 1 to 16 (1)\n"
            "  --path LETTERS    the exits that lead there: a or b a floor (all a)\n"
            "  --stage 0|1       1 is the second half of floor 16, in side view "
            "(0)\n" MODE_OPTIONS_HELP,
    .run = run,
};
