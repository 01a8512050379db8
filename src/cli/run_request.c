#include "underheel/cli/run_request.h"

#include <string.h>

#include "underheel/base/suggestion.h"
#include "underheel/bot/bot.h"
#include "underheel/game/run.h"
#include "underheel/game/state/vocabularies.h"
#include "underheel/import/pack_source.h"
#include "underheel/store/calendar.h"

static const char *const paces[] = {[PLAY_PACE_LIVE] = "live", [PLAY_PACE_STEP] = "step"};
VOCABULARY(pace_names, "pace", COUNT_OF(paces), paces[value])

// The options that need converting, as typed.
typedef struct {
    const char *seed;
    FloorOptions floor;
    const char *hero;
    const char *party;
    const char *join;
    const char *pace;
    const char *speed;
    const char *skill;
    const char *reaction;
    bool daily;
    bool ascii;
} Typed;

RunRequest run_request_default(void) {
    return (RunRequest){.plan.options = {.seed = DEFAULT_SEED, .depth = 1},
                        .settings = settings_default()};
}

bool option_seed_or_daily(const char *text, bool daily, uint64_t *seed, Problem *problem) {
    if (!daily) {
        return option_seed(text, seed, problem);
    }
    *seed = calendar_day_number(calendar_today().text);
    return text == NULL ||
           problem_set(problem, 0, 0, "--daily has its own seed; leave out --seed or --daily");
}

static bool choose_seed(RunPlan *plan, const Typed *typed, Problem *problem) {
    if (typed->daily || typed->seed != NULL) {
        plan->seed_chosen = true;
        plan->daily = typed->daily;
    }
    return option_seed_or_daily(typed->seed, typed->daily, &plan->options.seed, problem);
}

// "mason,wisp". The last one named stands for the rest of the party.
static bool choose_heroes(RunOptions *options, Text names, Problem *problem) {
    int kind = 0;
    bool has_more = true;
    for (int i = 0; i < HEROES_MAX; i++) {
        if (has_more && i <= options->companions) {
            Text name;
            has_more = text_take_part(&names, ',', &name);
            if (!vocabulary_find(&hero_names, name, &kind, problem)) {
                return false;
            }
        }
        *(i == 0 ? &options->hero : &options->companion_kinds[i - 1]) = (HeroKind)kind;
    }
    return !has_more ||
           problem_set(problem, 0, 0, "--hero names more heroes than the run's %d; add --party N",
                       1 + options->companions);
}

static bool choose_party(RunOptions *options, const Typed *typed, Problem *problem) {
    int size = int_max(1 + options->companions, options->with_bot ? 2 : 1);
    if (!option_integer("party", typed->party, 1, HEROES_MAX, &size, problem)) {
        return false;
    }
    options->companions = size - 1;
    if (options->with_bot && size == 1) {
        return problem_set(problem, 0, 0, "a party of 1 has no room for the bot; use --party 2");
    }
    return typed->hero == NULL || choose_heroes(options, text_of(typed->hero), problem);
}

static bool choose_pace(RunRequest *request, const Typed *typed, Problem *problem) {
    int pace = (int)request->settings.pace;
    const bool known =
        typed->pace == NULL || vocabulary_find(&pace_names, text_of(typed->pace), &pace, problem);
    request->settings.pace = (PlayPace)pace;
    return known;
}

static bool choose_floor(RunRequest *request, const Typed *typed, Problem *problem) {
    RunOptions *options = &request->plan.options;
    FloorId floor = run_first_floor(options);
    FloorOptions of_dungeon = typed->floor;
    // Only the loaded pack can say whether it has such a level.
    const bool has_levels = request->source.name != NULL;
    if (has_levels) {
        of_dungeon.floor = NULL;
        floor.depth = 1;
    }
    if (!floor_options_apply(&of_dungeon, &floor, problem) ||
        (has_levels && !option_integer("floor", typed->floor.floor, 1, PACK_MAX_LEVELS,
                                       &options->depth, problem)) ||
        (request->plan.daily && !floor_options_check_daily(floor, problem))) {
        return false;
    }
    options->depth = has_levels ? options->depth : floor.depth;
    options->path = floor.path;
    options->mode = floor.mode;
    options->difficulty = floor.difficulty;
    return floor.mode == MODE_DUNGEON || request->source.name == NULL ||
           problem_set(problem, 0, 0, "a %s makes its own floors; leave out --level or --mode",
                       mode_types[floor.mode].name);
}

static bool choose_autoplayer(AutoplayerOptions *options, const Typed *typed, Problem *problem) {
    int skill = (int)options->skill;
    const bool known = typed->skill == NULL ||
                       vocabulary_find(&skill_names, text_of(typed->skill), &skill, problem);
    options->skill = (SkillKind)skill;
    options->keeps_to_path |= typed->floor.path != NULL;
    options->has_reaction |= typed->reaction != NULL;
    return known && option_integer("reaction", typed->reaction, 0, BOT_MAX_REACTION_TICKS,
                                   &options->reaction_ticks, problem);
}

// Why the other options do not go with --join, or NULL.
static const char *objection_to_joining(const RunRequest *request, const Typed *typed) {
    if (!request->may_join) {
        return "--join needs a terminal; over SSH, use ssh -t";
    }
    if (typed->party != NULL && request->plan.options.companions == 0) {
        return "a party to join has 2 to 4 players; leave out --join to play alone";
    }
    if (typed->hero != NULL && strchr(typed->hero, ',') != NULL) {
        return "with --join, --hero names only your own hero";
    }
    if (request->plan.options.with_bot) {
        return "the bot comes only with a player alone; leave it out, or --join";
    }
    if (typed->daily) {
        return "the daily is played alone; leave out --daily or --join";
    }
    const bool is_slow =
        (typed->pace != NULL && request->settings.pace != PLAY_PACE_LIVE) ||
        (typed->speed != NULL && request->settings.speed_percent != FULL_SPEED_PERCENT);
    return is_slow ? "a party plays live, at full speed; leave out --pace and --speed" : NULL;
}

static bool choose_word(RunRequest *request, const Typed *typed, Problem *problem) {
    if (typed->join == NULL) {
        return true;
    }
    const char *objection = objection_to_joining(request, typed);
    return objection == NULL ? party_word_parse(text_of(typed->join), &request->join_word, problem)
                             : problem_set(problem, 0, 0, "%s", objection);
}

static bool choose_weekly(const RunRequest *request, Typed *typed, Problem *problem) {
    if (!request->is_weekly) {
        return true;
    }
    const bool is_changed = typed->daily || typed->seed != NULL || typed->floor.rank != NULL ||
                            typed->floor.mode != NULL || typed->join != NULL ||
                            request->source.name != NULL;
    typed->daily = true;
    if (!request->may_be_weekly) {
        return problem_set(problem, 0, 0,
                           "--weekly is for live play on a server: ssh -t HOST -- --weekly");
    }
    return !is_changed ||
           problem_set(problem, 0, 0,
                       "the weekly is the same for everyone; leave out --seed, --daily, --rank, "
                       "--mode, --level and --join");
}

static bool check_files(const RunRequest *request, Problem *problem) {
    const LevelSource *source = &request->source;
    if (source->bundled_only && (source->legend_path != NULL || request->data_dir != NULL)) {
        return problem_set(problem, 0, 0,
                           "a remote script cannot name files; leave out --legend and --data-dir");
    }
    if (source->bundled_only && request->record_path != NULL) {
        return problem_set(problem, 0, 0, "a remote script cannot name files; leave out --record");
    }
    return !level_source_has_options(source) || source->name != NULL ||
           problem_set(problem, 0, 0,
                       "--legend, --view, --start and --exit describe a level; add --level FILE");
}

// Where the player's files go is the one option that says nothing about a run.
static bool chooses_a_run(const Option *options, const RunRequest *request) {
    for (const Option *option = options; option->name != NULL; option++) {
        const bool is_given = option->value != NULL ? *option->value != NULL : *option->flag;
        if (is_given && option->value != &request->data_dir) {
            return true;
        }
    }
    return false;
}

static bool parse(RunRequest *request, const Option *more, int argc, char **argv,
                  Operands *operands, Problem *problem) {
    Typed typed = {0};
    const Option options[] = {
        {.name = "seed", .value = &typed.seed},
        {.name = "daily", .flag = &typed.daily},
        {.name = "weekly", .flag = &request->is_weekly},
        {.name = "floor", .value = &typed.floor.floor},
        {.name = "path", .value = &typed.floor.path},
        {.name = "rank", .value = &typed.floor.rank},
        {.name = "mode", .value = &typed.floor.mode},
        {.name = "hero", .value = &typed.hero},
        {.name = "party", .value = &typed.party},
        {.name = "join", .value = &typed.join},
        {.name = "with-bot", .flag = &request->plan.options.with_bot},
        {.name = "level", .value = &request->source.name},
        LEVEL_OPTIONS(request->source),
        {.name = "no-monsters", .flag = &request->plan.options.no_monsters},
        {.name = "pace", .value = &typed.pace},
        {.name = "speed", .value = &typed.speed},
        {.name = "ascii", .flag = &typed.ascii},
        {.name = "data-dir", .value = &request->data_dir},
        {.name = "skill", .value = &typed.skill},
        {.name = "reaction", .value = &typed.reaction},
        {.name = "watch", .flag = &request->watch},
        {.more = more},
    };
    if (!options_parse(options, argc, argv, operands, problem)) {
        return false;
    }
    request->settings.appearance.ascii |= typed.ascii;
    request->skips_title = chooses_a_run(options, request);
    return choose_weekly(request, &typed, problem) &&
           choose_seed(&request->plan, &typed, problem) &&
           choose_party(&request->plan.options, &typed, problem) &&
           choose_pace(request, &typed, problem) && choose_floor(request, &typed, problem) &&
           option_integer("speed", typed.speed, SLOWEST_SPEED_PERCENT, FULL_SPEED_PERCENT,
                          &request->settings.speed_percent, problem) &&
           choose_autoplayer(&request->autoplayer, &typed, problem) &&
           choose_word(request, &typed, problem) && check_files(request, problem);
}

bool run_request_parse(RunRequest *request, int argc, char **argv, Problem *problem) {
    return parse(request, NULL, argc, argv, NULL, problem);
}

bool run_request_parse_with(RunRequest *request, const Option *more, int argc, char **argv,
                            Problem *problem) {
    return parse(request, more, argc, argv, NULL, problem);
}

bool run_request_parse_with_files(RunRequest *request, const Option *more, int argc, char **argv,
                                  Operands *files, Problem *problem) {
    return parse(request, more, argc, argv, files, problem) &&
           (!request->watch ||
            problem_set(problem, 0, 0, "to watch a script, run: underheel --watch < FILE"));
}

bool run_request_parse_for_script(RunRequest *request, int argc, char **argv, Problem *problem) {
    const Option options[] = {
        {.name = "keep-going", .flag = &request->keeps_going},
        {.name = "record", .value = &request->record_path},
        {0},
    };
    return run_request_parse_with(request, options, argc, argv, problem);
}

bool run_request_is_standard(const RunRequest *request) {
    const RunOptions *options = &request->plan.options;
    return !request->plan.seed_chosen && !request->plan.daily && options->depth == 1 &&
           options->path == 0 && options->hero == HERO_WANDERER && options->mode == MODE_DUNGEON &&
           options->difficulty == 0 && options->companions == 0 && !options->no_monsters &&
           request->join_word.text[0] == '\0';
}

bool run_request_load_pack(const RunRequest *request, const Pack **pack, Problem *problem) {
    *pack = NULL;
    if (request->source.name == NULL) {
        return true;
    }
    const Pack *loaded = pack_source_load(&request->source, problem);
    if (loaded == NULL || !run_check_pack(&request->plan.options, loaded, problem)) {
        pack_release(loaded);
        return false;
    }
    *pack = loaded;
    return true;
}
