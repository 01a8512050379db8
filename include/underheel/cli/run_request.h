// The run options, from the command line or from a script's `new`.
#pragma once

#include "underheel/cli/floor_options.h"
#include "underheel/cli/options.h"
#include "underheel/import/level_source.h"
#include "underheel/skill/autoplayer.h"
#include "underheel/ui/session.h"

#define RUN_OPTIONS_HELP                                                                           \
    "  --seed S          the dungeon: a number or a word\n"                                        \
    "  --daily           today's dungeon, by the UTC date\n"                                       \
    "  --weekly          on a server, the week's dungeon, if its host has set one\n"               \
    "  --floor N         start on this floor, from 1 to 16, or this level of a pack\n"             \
    "  --path LETTERS    the exits that lead there: a or b for each floor above\n"                 \
    "  --hero NAME       wanderer, mason, acrobat, assassin, gorgon or wisp\n" MODE_OPTIONS_HELP   \
    "  --party N         from 1 to 4 heroes; --hero A,B gives each their own\n"                    \
    "  --join WORD       join the party with this word; with --party N, make it\n"                 \
    "  --with-bot        the bot plays the other heroes; such a run is not ranked\n"               \
    "  --level FILE      play a level file, a folder of them, or a bundled "                       \
    "level\n" LEVEL_OPTIONS_HELP                                                                   \
    "  --no-monsters     no monsters; a key lies where its carrier stood\n"                        \
    "  --pace live|step  real time, or four ticks for each key\n"                                  \
    "  --speed PERCENT   slow live play, from 50 to 100\n"                                         \
    "  --ascii           draw with ASCII alone\n"                                                  \
    "  --data-dir DIR    where the player's files go\n"                                            \
    "  --skill NAME      the bot presses keys as a novice, regular, expert or masher,\n"           \
    "                    or as a lazy thrower, camper or miser\n"                                  \
    "  --reaction TICKS  how late the bot sees monsters (0, or the skill's own)\n"                 \
    "  --watch           show a script on the terminal as it plays\n"

#define SCRIPT_OPTIONS_HELP                                                                        \
    "  --keep-going      answer a script's bad line with a JSON error, and go on\n"                \
    "  --record FILE     keep what a script plays, as a script that replays it\n"

enum { DEFAULT_SEED = 1 };

// Its strings point into the arguments that it was parsed from.
typedef struct {
    RunPlan plan; // Without its pack, which run_request_load_pack gives.
    LevelSource source;
    Settings settings;
    AutoplayerOptions autoplayer;
    const char *data_dir;    // NULL for the usual place.
    const char *record_path; // NULL to keep no recording of a script.
    bool may_join;           // The caller sets it for live play, which alone takes --join.
    PartyWord join_word;     // Empty for a run alone.
    bool may_be_weekly;      // Set by the caller: it is live play on a server.
    bool is_weekly;          // In place of the daily that the plan asks for.
    bool keeps_going;
    bool watch;
    bool skips_title;
} RunRequest;

RunRequest run_request_default(void);
// Changes what the options name, and keeps the rest. With `source.bundled_only` it refuses paths.
bool run_request_parse(RunRequest *request, int argc, char **argv, Problem *problem);
// The same, for a command that has `more` options of its own.
bool run_request_parse_with(RunRequest *request, const Option *more, int argc, char **argv,
                            Problem *problem);
// The same, for one that plays the scripts that its operands name, with no terminal.
bool run_request_parse_with_files(RunRequest *request, const Option *more, int argc, char **argv,
                                  Operands *files, Problem *problem);

// The same, with the options that are only for a whole script: --keep-going and --record.
bool run_request_parse_for_script(RunRequest *request, int argc, char **argv, Problem *problem);

// Whether it leaves the seed, the floor, the hero and the rules as Levels has them, so that a time
// can be compared with others.
bool run_request_is_standard(const RunRequest *request);

// The pack that the source names, to be released, or NULL if it names none.
bool run_request_load_pack(const RunRequest *request, const Pack **pack, Problem *problem);

// Like option_seed, for a command that also has --daily.
bool option_seed_or_daily(const char *text, bool daily, uint64_t *seed, Problem *problem);
