#include "underheel/sweep/variant.h"

#include <inttypes.h>

#include "underheel/content/path_letters.h"
#include "underheel/game/run.h"
#include "underheel/game/setup.h"
#include "underheel/script/script.h"

enum { DEFAULT_REACTION_TICKS = 10 };

AutoplayerOptions variant_player(const Variant *variant) {
    AutoplayerOptions player = variant->request.autoplayer;
    if (player.skill == SKILL_NONE && !player.has_reaction) {
        player.has_reaction = true;
        player.reaction_ticks = DEFAULT_REACTION_TICKS;
    }
    return player;
}

static bool play_lines(Interpreter *interpreter, const Variant *variant, Problem *problem) {
    Script *script = script_of_text(variant->setup, variant->setup_path, true);
    ScriptStatus status = SCRIPT_GOES_ON;
    while (status == SCRIPT_GOES_ON) {
        status = script_play_step(script, interpreter, problem);
    }
    script_free(script);
    return status == SCRIPT_ENDED;
}

// Always false.
static bool blame_setup(const Variant *variant, uint64_t seed, Problem *problem) {
    const Problem cause = *problem;
    problem_set(problem, cause.line, cause.column, "on seed %" PRIu64 ": %s", seed, cause.message);
    return problem_in_file(problem, cause.file[0] != '\0' ? cause.file : variant->setup_path);
}

// The runs go on without the setup's interpreter, and so without any pack that only it has.
static bool check_pack(const World *world, const Pack *pack, const Interpreter *interpreter,
                       Problem *problem) {
    return !world_has_next_level(world) || interpreter_pack(interpreter) == pack ||
           problem_set(problem, 0, 0,
                       "the setup starts a pack; give the sweep its --level and --floor instead");
}

static bool play_setup(const Variant *variant, const RunRequest *request, World *world,
                       Problem *problem) {
    const uint64_t seed = request->plan.options.seed;
    Interpreter *interpreter = interpreter_create(request, problem);
    if (interpreter == NULL) {
        return false;
    }
    bool played = play_lines(interpreter, variant, problem);
    if (played) {
        world_copy(world, session_world(interpreter_session(interpreter)));
        played = world->run.options.seed == seed ||
                 problem_set(problem, 0, 0,
                             "the setup changes the seed, so that every run would be the same; "
                             "leave out its --seed or snapshot");
        played = played && check_pack(world, request->plan.pack, interpreter, problem);
    }
    interpreter_free(interpreter);
    return played || blame_setup(variant, seed, problem);
}

static void equip(const Variant *variant, World *world, Hero *hero) {
    if (variant->drops_own_item && hero->item == hero_types[hero->kind].item) {
        hero->item = GEAR_NONE;
        hero->recharge_ticks = 0;
    }
    for (int i = 0; i < variant->gift_count; i++) {
        setup_give(world, hero, variant->gifts[i]);
    }
}

bool variant_start(const Variant *variant, uint64_t seed, World *world, Problem *problem) {
    RunRequest request = variant->request;
    request.plan.options.seed = seed;
    request.autoplayer = variant_player(variant);
    if (variant->setup_path == NULL) {
        run_start_pack(world, &request.plan.options, request.plan.pack);
    } else if (!play_setup(variant, &request, world, problem)) {
        return false;
    }
    for (int i = 0; i < world->hero_count; i++) {
        equip(variant, world, &world->heroes[i]);
    }
    return true;
}

static void add_path(Buffer *text, const char *label, const char *path) {
    if (path != NULL) {
        char printable[PROBLEM_FILE_SIZE];
        text_copy_printable(printable, sizeof printable, text_of(path));
        buffer_format(text, ", %s %s", label, printable);
    }
}

void variant_describe(const Variant *variant, Buffer *text) {
    const RunOptions *options = &variant->request.plan.options;
    const AutoplayerOptions player = variant_player(variant);
    buffer_format(text, "the %s", hero_types[options->hero].name);
    for (int i = 1; i <= options->companions; i++) {
        buffer_format(text, " and the %s", hero_types[run_hero_kind(options, i)].name);
    }
    if (player.skill != SKILL_NONE) {
        buffer_format(text, ", %s", skill_types[player.skill].name);
    }
    buffer_format(text, ", reaction %d", autoplayer_reaction_ticks(player));
    add_path(text, "level", variant->request.source.name);
    if (options->mode != MODE_DUNGEON) {
        buffer_format(text, ", %s", mode_types[options->mode].name);
    }
    if (options->difficulty > 0) {
        buffer_format(text, ", rank %d", options->difficulty);
    }
    if (options->depth > 1) {
        buffer_format(text, ", from floor %d", options->depth);
    }
    if (player.keeps_to_path) {
        buffer_format(text, ", path %s", path_letters(options->path).text);
    }
    buffer_add_string(text, options->no_monsters ? ", no monsters" : "");
    add_path(text, "setup", variant->setup_path);
    for (int i = 0; i < variant->gift_count; i++) {
        buffer_format(text, ", %s%s", i == 0 ? "given " : "", gear_types[variant->gifts[i]].name);
    }
}
