// Command-line options, with the same forms and the same errors in every command.
#pragma once

#include "underheel/base/problem.h"

enum { MOST_ARGUMENTS = 64 };

// Start from {0}.
typedef struct {
    int count;
    char *all[MOST_ARGUMENTS + 1];
} Arguments;

// It has one of `value`, `values` and `flag`, which is left alone unless the option is given.
typedef struct Option {
    const char *name; // Without its dashes. NULL ends a table.
    const char **value;
    Arguments *values; // For an option that may be given several times.
    bool *flag;
    const struct Option *more; // In the row that ends a table: another that continues it.
} Option;

// The rows that fill a LevelSource, but for its name, and their part of a help text.
// clang-format off
#define LEVEL_OPTIONS(source)                           \
    {.name = "legend", .value = &(source).legend_path}, \
    {.name = "view", .value = &(source).view},          \
    {.name = "start", .value = &(source).start},        \
    {.name = "exit", .value = &(source).exit}
// clang-format on
#define LEVEL_OPTIONS_HELP                                                                         \
    "  --legend FILE     read the grid by a Video Game Level Corpus legend\n"                      \
    "  --view top|side   the level's view\n"                                                       \
    "  --start X,Y       where the hero starts\n"                                                  \
    "  --exit X,Y|EDGE   the exit: a tile, or left, right, top or bottom\n"

// The words that are not options, in order.
typedef struct {
    char **words;
    int count;
} Operands;

// argv[0] is the command's name. With NULL for `operands`, any operand is an error.
// It moves the operands to the end of argv.
bool options_parse(const Option *options, int argc, char **argv, Operands *operands,
                   Problem *problem);

// Splits a line in place at blanks, but not between quotes, which are dropped. Nothing is expanded.
bool options_split(char *line, Arguments *arguments, Problem *problem);

// Both ends are included.
typedef struct {
    uint64_t first;
    uint64_t last;
} SeedRange;

// Each converts an option's value. With NULL for `text` it succeeds, and changes nothing.
bool option_integer(const char *name, const char *text, int lowest, int highest, int *value,
                    Problem *problem);
// The letters of a path, as in FloorId.
bool option_path(const char *text, int *path, Problem *problem);
// A number of up to 64 bits, or a word in any letter case.
bool option_seed(const char *text, uint64_t *seed, Problem *problem);
// "A..B", or one seed. Their count fits in 64 bits.
bool option_seed_range(const char *text, SeedRange *range, Problem *problem);
