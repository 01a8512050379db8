// What changed from each format to the next. A released step never changes.
#include "underheel/store/upgrade.h"

#include <stddef.h>

#include "store/format_1_deeds.h"

static void carry_over_buckler(json_t *world) {
    json_t *hero = json_array_get(json_object_get(world, "heroes"), 0);
    const bool is_spent = json_is_true(json_object_get(hero, "buckler_spent"));
    json_object_set_new(hero, "spent_relics",
                        is_spent ? json_pack("[s]", "buckler") : json_array());
}

static void name_hero(json_t *world) {
    const json_t *options = json_object_get(json_object_get(world, "run"), "options");
    json_object_set(json_array_get(json_object_get(world, "heroes"), 0), "kind",
                    json_object_get(options, "hero"));
}

static const FormatChange world_1_to_2[] = {
    {.from = "hero", .to = "heroes.0"},
    {.to = "run.options.companions", .value = "0"},
    {.to = "run.options.second_hero", .value = "\"wanderer\""},
    {.to = "run.options.third_hero", .value = "\"wanderer\""},
    {.to = "run.options.fourth_hero", .value = "\"wanderer\""},
    {.to = "run.options.with_bot", .value = "false"},
    {.to = "run.options.path", .value = "0"},
    {.to = "floor.id.path", .value = "0"},
    {.to = "floor.info.has_fork", .value = "false"},
    {.to = "floor.info.fork_tile", .value = "{\"x\":0,\"y\":0}"},
    {.to = "floor.info.event", .value = "\"none\""},
    {.to = "floor.info.author", .value = "\"\""},
    {.to = "floor.info.goal", .value = "\"exit\""},
    {.to = "floor.is_goal_pending", .value = "false"},
    {.to = "floor.flare_ticks", .value = "0"},
    {.to = "floor.was_torch_low", .value = "false"},
    {.convert = carry_over_buckler},
    {.from = "heroes.0.buckler_spent"},
    {.from = "heroes.0.fang_spent"},
    {.to = "heroes.0.hop_air", .value = "20"},
    {.to = "heroes.0.stomp_ticks", .value = "0"},
    {.to = "heroes.0.is_diving", .value = "false"},
    {.to = "monsters.*.twists", .value = "[]"},
    {.to = "monsters.*.swivels", .value = "0"},
    {.to = "monsters.*.attack_count", .value = "0"},
    {.to = "monsters.*.was_passed_over", .value = "false"},
    {.to = "monsters.*.met_dead_end", .value = "false"},
    {.to = "objects.*.owner_index", .value = "0"},
    // The reach of every blast in format 1, and as good a number of kills as any.
    {.to = "objects.*.strength", .value = "2"},
    {.to = "objects.*.is_upgraded", .value = "false"},
    {.to = "run.options.mode", .value = "\"dungeon\""},
    {.to = "run.options.difficulty", .value = "0"},
    {.to = "run.echoes", .value = "0"},
    {.to = "run.level_count", .value = "0"},
    {.to = "run.level_number", .value = "0"},
    {.to = "floor.id.mode", .value = "\"dungeon\""},
    {.to = "floor.id.difficulty", .value = "0"},
    {.convert = name_hero},
    {.to = "heroes.0.stare_ticks", .value = "0"},
    {.to = "heroes.0.wounds", .value = "0"},
    {.to = "monsters.*.extra_hits", .value = "0"},
    {.to = "run.second_coins", .value = "0"},
    {.to = "run.third_coins", .value = "0"},
    {.to = "run.fourth_coins", .value = "0"},
    {.to = "heroes.0.presence", .value = "\"in play\""},
    {.to = "heroes.0.away_ticks", .value = "0"},
    {.to = "heroes.0.has_bounced", .value = "false"},
    {.to = "heroes.0.point_tile", .value = "{\"x\":0,\"y\":0}"},
    {.to = "heroes.0.point_ticks", .value = "0"},
    {.to = "floor.companions", .value = "0"},
    {.to = "floor.leaving_ticks", .value = "0"},
    {.to = "floor.first_exit_index", .value = "0"},
    {.to = "things.*.hero_number", .value = "0"},
    {.to = "heroes.0.runner.platform_number", .value = "0"},
    {.to = "things.*.width", .value = "0"},
    {0},
};

static const FormatChange run_record_1_to_2[] = {
    // Only rules 1 wrote format 1.
    {.to = "rules", .value = "1"},
    {.convert = format_1_deeds_add_to_record},
    {.to = "level_fingerprint", .value = "\"0000000000000000\""},
    {.to = "is_from_file", .value = "false"},
    {.to = "mode", .value = "\"dungeon\""},
    {.to = "difficulty", .value = "0"},
    {.to = "party", .value = "{\"id\":\"0000000000000000\",\"size\":0,\"seat\":0,\"names\":\"\"}"},
    {0},
};

// By the format that each step starts from.
static const FormatChange *const world_steps[SAVE_FORMAT] = {[1] = world_1_to_2};
static const FormatChange *const run_record_steps[SAVE_FORMAT] = {[1] = run_record_1_to_2};

static bool upgrade(const FormatChange *const steps[SAVE_FORMAT], json_t *object,
                    Problem *problem) {
    const json_t *stated = json_object_get(object, "format");
    json_int_t format = stated != NULL ? json_integer_value(stated) : 1;
    if (format > SAVE_FORMAT) {
        return problem_set(problem, 0, 0,
                           "a newer Underheel wrote this, in format %lld; upgrade to use it",
                           format);
    }
    if (format < 1) {
        return problem_set(problem, 0, 0, "\"format\" is out of range");
    }
    for (; format < SAVE_FORMAT; format++) {
        upgrade_apply(steps[format], object);
        json_object_set_new(object, "format", json_integer(format + 1));
    }
    return true;
}

bool upgrade_world(json_t *world, Problem *problem) {
    return upgrade(world_steps, world, problem);
}

bool upgrade_run_record(json_t *record, Problem *problem) {
    return upgrade(run_record_steps, record, problem);
}
