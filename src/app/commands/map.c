#include <stdio.h>

#include "app/subcommand.h"
#include "underheel/cli/run_request.h"
#include "underheel/dungeon/dungeon.h"
#include "underheel/import/pack_source.h"
#include "underheel/level/level_text.h"

typedef struct {
    uint64_t seed;
    FloorId floor;
    LevelSource source;
    bool is_pack;
    const char *level_number; // As typed, or NULL.
} MapRequest;

static bool check_level_options(LevelSource *source, bool chooses_a_floor, Problem *problem) {
    if (source->name == NULL) {
        return !level_source_has_options(source) ||
               problem_set(
                   problem, 0, 0,
                   "--legend, --view, --start and --exit describe a level; add --level FILE");
    }
    source->name = text_is(text_of(source->name), "-") ? "/dev/stdin" : source->name;
    return !chooses_a_floor ||
           problem_set(problem, 0, 0,
                       "--level prints a file, not a generated floor; leave out --seed, --daily, "
                       "--floor, --path, --stage, --rank and --mode");
}

static bool read_choice(int argc, char **argv, MapRequest *choice, Problem *problem) {
    const char *seed = NULL;
    FloorOptions typed = {0};
    const char *stage = NULL;
    bool daily = false;
    const Option options[] = {
        {.name = "seed", .value = &seed},
        {.name = "daily", .flag = &daily},
        {.name = "floor", .value = &typed.floor},
        {.name = "path", .value = &typed.path},
        {.name = "rank", .value = &typed.rank},
        {.name = "mode", .value = &typed.mode},
        {.name = "stage", .value = &stage},
        {.name = "level", .value = &choice->source.name},
        LEVEL_OPTIONS(choice->source),
        {0},
    };
    if (!options_parse(options, argc, argv, NULL, problem)) {
        return false;
    }
    choice->is_pack = choice->source.name != NULL && pack_source_is_folder(&choice->source);
    if (choice->is_pack) {
        choice->level_number = typed.floor;
        typed.floor = NULL;
    }
    const bool chooses_a_floor = seed != NULL || daily || stage != NULL || typed.floor != NULL ||
                                 typed.path != NULL || typed.rank != NULL || typed.mode != NULL;
    return check_level_options(&choice->source, chooses_a_floor, problem) &&
           option_seed_or_daily(seed, daily, &choice->seed, problem) &&
           floor_options_apply(&typed, &choice->floor, problem) &&
           (!daily || floor_options_check_daily(choice->floor, problem)) &&
           option_integer("stage", stage, 0, 1, &choice->floor.stage, problem) &&
           (floor_exists(choice->floor) ||
            problem_set(problem, 0, 0, "only the last floor has a stage 1; add --floor %d",
                        FLOOR_COUNT));
}

static bool load_from_pack(const MapRequest *choice, Level *level, Problem *problem) {
    StringList files;
    int number = 1;
    const bool is_loaded =
        pack_source_list(&choice->source, &files, problem) &&
        option_integer("floor", choice->level_number, 1, files.count, &number, problem) &&
        pack_source_load_file(&choice->source, files.all[number - 1], level, problem);
    if (is_loaded && choice->level_number == NULL && files.count > 1) {
        (void)fprintf(stderr, "This is level 1 of %d; --floor N prints another.\n", files.count);
    }
    string_list_free(&files);
    return is_loaded;
}

static ExitStatus run(int argc, char **argv) {
    MapRequest choice = {.seed = DEFAULT_SEED, .floor.depth = 1};
    Problem problem;
    if (!read_choice(argc, argv, &choice, &problem)) {
        return report_problem(&problem);
    }
    Level *level = level_create();
    if (choice.source.name == NULL) {
        dungeon_generate(level, choice.seed, choice.floor);
    } else if (choice.is_pack ? !load_from_pack(&choice, level, &problem)
                              : !level_source_load(&choice.source, level, &problem)) {
        free(level);
        return report_problem(&problem);
    }
    Buffer text = {0};
    level_write_file(level, &text);
    (void)fwrite(text.bytes, 1, text.length, stdout);
    buffer_free(&text);
    free(level);
    return EXIT_STATUS_FINE;
}

const Subcommand subcommand_map = {
    .name = "map",
    .summary = "print a floor, a spreadsheet or a Tiled map as a level file",
    .help = "Usage: underheel map [--seed S | --daily] [--floor N] [--path LETTERS]\n"
            "                     [--stage 0|1] [--rank N | --mode MODE]\n"
            "       underheel map --level FILE [OPTIONS]\n"
            "\n"
            "Prints a generated floor as a level file, to edit, check or play with --level.\n"
            "Or prints a spreadsheet, a map from Tiled or another game's grid as one.\n"
            "\n"
            "  --seed S          the dungeon: a number or a word (1)\n"
            "  --daily           today's dungeon, by the UTC date\n"
            "  --floor N         from 1 to 16, or the level of a pack (1)\n"
            "  --path LETTERS    the exits that lead there: a or b a floor (all a)\n"
            "  --stage 0|1       1 is the second half of floor 16, in side view "
            "(0)\n" MODE_OPTIONS_HELP "  --level FILE      a level or a pack to print instead; - "
            "is standard input\n" LEVEL_OPTIONS_HELP,
    .run = run,
};
