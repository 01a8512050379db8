#include "underheel/sweep/experiment.h"

#include <string.h>

#include "underheel/base/suggestion.h"
#include "underheel/cli/jobs.h"
#include "underheel/game/state/vocabularies.h"
#include "underheel/io/file.h"

enum {
    DEFAULT_LAST_SEED = 100,
    SETUP_MAX_BYTES = 16 << 20,
};

typedef enum { RANKED_RELIC, RANKED_ITEM, RANKED_HERO, RANKED_DIFFICULTY } Ranked;
static const char *const ranked_nouns[] = {[RANKED_RELIC] = "relic",
                                           [RANKED_ITEM] = "item",
                                           [RANKED_HERO] = "hero",
                                           [RANKED_DIFFICULTY] = "rank"};
VOCABULARY(ranked_names, "--each value", COUNT_OF(ranked_nouns), ranked_nouns[value])

// The options that hold for all variants, as typed.
typedef struct {
    const char *seeds;
    const char *jobs;
    const char *versus;
    const char *each;
} TypedSweepOptions;

static bool add_gifts(Variant *variant, const Arguments *names, Problem *problem) {
    for (int i = 0; i < names->count; i++) {
        int gear = 0;
        if (!vocabulary_find(&gear_names, text_of(names->all[i]), &gear, problem)) {
            return false;
        }
        variant->gifts[variant->gift_count++] = (GearKind)gear;
    }
    return true;
}

static bool load_level(Variant *variant, VariantFiles *files, Problem *problem) {
    const bool is_loaded = run_request_load_pack(&variant->request, &files->pack, problem);
    variant->request.plan.pack = files->pack;
    return is_loaded;
}

static bool load_setup(Variant *variant, const char *path, VariantFiles *files, Problem *problem) {
    if (path == NULL) {
        return true;
    }
    const bool loaded = file_read(path, SETUP_MAX_BYTES, &files->setup, problem);
    variant->setup_path = path;
    variant->setup = buffer_text(&files->setup);
    return loaded;
}

static bool check_unwatched(const RunRequest *request, Problem *problem) {
    return !request->watch || problem_set(problem, 0, 0,
                                          "a sweep cannot be watched; to see one of its runs, use "
                                          "'echo bot | underheel --seed S --reaction 10 --watch'");
}

// Changes what the options name, and keeps the rest. Gifts add up.
static bool parse_variant(Variant *variant, VariantFiles *files, const Option *more, int argc,
                          char **argv, Problem *problem) {
    Arguments gifts = {0};
    const char *setup = NULL;
    const Option options[] = {
        {.name = "give", .values = &gifts},
        {.name = "setup", .value = &setup},
        {.more = more},
    };
    return run_request_parse_with(&variant->request, options, argc, argv, problem) &&
           check_unwatched(&variant->request, problem) && add_gifts(variant, &gifts, problem) &&
           load_level(variant, files, problem) && load_setup(variant, setup, files, problem);
}

static bool choose_seeds(SeedRange *seeds, const char *text, const RunPlan *plan,
                         Problem *problem) {
    if (!plan->seed_chosen) {
        *seeds = (SeedRange){.first = 1, .last = DEFAULT_LAST_SEED};
        return option_seed_range(text, seeds, problem);
    }
    *seeds = (SeedRange){.first = plan->options.seed, .last = plan->options.seed};
    return text == NULL ||
           problem_set(problem, 0, 0, "--%s names one seed; leave out either that or --seeds",
                       plan->daily ? "daily" : "seed");
}

static void add_variant(Experiment *experiment, const Variant *variant) {
    ARRAY_APPEND(experiment->variants, experiment->variant_count, *variant);
}

static bool parse_versus(Experiment *experiment, Variant *variant, const char *options,
                         Problem *problem) {
    Arguments arguments = {0};
    buffer_format(&experiment->versus_words, "sweep %s", options);
    variant->request.plan.seed_chosen = false;
    if (!options_split(experiment->versus_words.bytes, &arguments, problem)) {
        return false;
    }
    if (arguments.count == 1) {
        return problem_set(problem, 0, 0, "there is nothing to compare; try '--give buckler'");
    }
    return parse_variant(variant, &experiment->versus_files, NULL, arguments.count, arguments.all,
                         problem) &&
           (!variant->request.plan.seed_chosen ||
            problem_set(problem, 0, 0, "both sides play the same seeds; choose them outside it"));
}

static bool add_versus(Experiment *experiment, Variant base, const char *options,
                       Problem *problem) {
    Variant other = base;
    if (!parse_versus(experiment, &other, options, problem)) {
        return problem_nest(problem, "in --versus: ");
    }
    text_copy_printable(experiment->versus_name, sizeof experiment->versus_name, text_of(options));
    experiment->kind = EXPERIMENT_VERSUS;
    base.name = "base";
    other.name = experiment->versus_name;
    add_variant(experiment, &base);
    add_variant(experiment, &other);
    return true;
}

static void add_each_gear(Experiment *experiment, Variant none, GearSlot slot) {
    const GearList gear = gear_in_slot(slot);
    none.drops_own_item = slot == SLOT_ITEM;
    add_variant(experiment, &none);
    for (int i = 0; i < gear.count; i++) {
        Variant variant = none;
        variant.name = gear_types[gear.all[i]].name;
        variant.gifts[variant.gift_count++] = gear.all[i];
        add_variant(experiment, &variant);
    }
}

// "None" is the plainest hero, less their item.
static void add_each_hero(Experiment *experiment, Variant variant) {
    variant.request.plan.options.hero = HERO_WANDERER;
    variant.drops_own_item = true;
    add_variant(experiment, &variant);
    variant.drops_own_item = false;
    for (HeroKind hero = 0; hero < HERO_KIND_COUNT; hero++) {
        variant.name = hero_types[hero].name;
        variant.request.plan.options.hero = hero;
        add_variant(experiment, &variant);
    }
}

// "None" is rank 0.
static bool add_each_difficulty(Experiment *experiment, Variant variant, Problem *problem) {
    static const char *const names[HANDICAP_COUNT] = {"none", "1", "2", "3", "4", "5",
                                                      "6",    "7", "8", "9", "10"};
    RunOptions *options = &variant.request.plan.options;
    for (options->difficulty = 0; options->difficulty <= MAX_DIFFICULTY; options->difficulty++) {
        variant.name = names[options->difficulty];
        add_variant(experiment, &variant);
    }
    return options->mode == MODE_DUNGEON ||
           problem_set(problem, 0, 0, "only the dungeon has ranks; leave out --mode");
}

static bool add_each(Experiment *experiment, Variant base, const char *noun, Problem *problem) {
    int ranked = 0;
    if (!vocabulary_find(&ranked_names, text_of(noun), &ranked, problem)) {
        return false;
    }
    experiment->kind = EXPERIMENT_EACH;
    experiment->ranked_noun = ranked_nouns[ranked];
    base.name = "none";
    if (ranked == RANKED_DIFFICULTY) {
        return add_each_difficulty(experiment, base, problem);
    }
    if (ranked == RANKED_HERO) {
        add_each_hero(experiment, base);
    } else {
        add_each_gear(experiment, base, ranked == RANKED_ITEM ? SLOT_ITEM : SLOT_RELIC);
    }
    return true;
}

static bool add_variants(Experiment *experiment, const Variant *base,
                         const TypedSweepOptions *typed, Problem *problem) {
    if (typed->versus != NULL && typed->each != NULL) {
        return problem_set(problem, 0, 0, "--each makes its own comparisons; leave out --versus");
    }
    if (typed->versus != NULL) {
        return add_versus(experiment, *base, typed->versus, problem);
    }
    if (typed->each != NULL) {
        return add_each(experiment, *base, typed->each, problem);
    }
    add_variant(experiment, base);
    return true;
}

static bool check_run_count(const Experiment *experiment, Problem *problem) {
    const uint64_t seeds = experiment->seeds.last - experiment->seeds.first + 1;
    uint64_t runs = 0;
    return !__builtin_mul_overflow(seeds, experiment->variant_count, &runs) ||
           problem_set(problem, 0, 0, "--seeds names more runs than can be counted; give fewer");
}

bool experiment_parse(Experiment *experiment, int argc, char **argv, Problem *problem) {
    TypedSweepOptions typed = {0};
    const Option options[] = {
        {.name = "seeds", .value = &typed.seeds},    {.name = "versus", .value = &typed.versus},
        {.name = "each", .value = &typed.each},      {.name = "jobs", .value = &typed.jobs},
        {.name = "json", .flag = &experiment->json}, {0},
    };
    Variant base = {.request = run_request_default()};
    return parse_variant(&base, &experiment->base_files, options, argc, argv, problem) &&
           choose_seeds(&experiment->seeds, typed.seeds, &base.request.plan, problem) &&
           jobs_parse_threads(typed.jobs, &experiment->threads, problem) &&
           add_variants(experiment, &base, &typed, problem) && check_run_count(experiment, problem);
}

static void free_files(VariantFiles *files) {
    pack_release(files->pack);
    buffer_free(&files->setup);
}

void experiment_free(Experiment *experiment) {
    free(experiment->variants);
    free_files(&experiment->base_files);
    free_files(&experiment->versus_files);
    buffer_free(&experiment->versus_words);
}

uint64_t experiment_run_count(const Experiment *experiment) {
    return (experiment->seeds.last - experiment->seeds.first + 1) *
           (uint64_t)experiment->variant_count;
}
