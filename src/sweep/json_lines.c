#include "underheel/sweep/json_lines.h"

#include <inttypes.h>
#include <stdio.h>

#include "underheel/base/json_writer.h"

enum { NUMBER_SIZE = 32 };

static void write_outcome(JsonWriter *json, const Playthrough *playthrough,
                          AutoplayerOptions player) {
    const Run *run = &playthrough->run;
    char seed[NUMBER_SIZE];
    (void)snprintf(seed, sizeof seed, "%" PRIu64, run->options.seed);
    json_write_string(json, "seed", seed);
    json_write_string(json, "status", playthrough_outcome(playthrough));
    json_write_integer(json, "floor", playthrough_depth(playthrough));
    json_write_integer(json, "ticks", run->tick);
    json_write_integer(json, "score", run->score);
    json_write_string(json, "cause",
                      cause_name(run->status == STATUS_DEAD ? run->cause : (Cause){0}));
    json_write_string(json, "hero", hero_types[run->options.hero].name);
    if (run->options.companions > 0) {
        json_write_integer(json, "party", 1 + run->options.companions);
    }
    json_write_string(json, "mode", mode_types[run->options.mode].name);
    json_write_integer(json, "difficulty", run->options.difficulty);
    json_write_integer(json, "reaction", autoplayer_reaction_ticks(player));
    json_write_string(json, "skill", skill_types[player.skill].name);
    json_write_integer(json, "coins", run->coins);
    json_write_integer(json, "hearts_lost", playthrough_hearts_lost(playthrough));
    json_write_bool(json, "met_boss", playthrough_met_boss(playthrough));
    json_write_bool(json, "torch_burnt_out", playthrough_torch_burnt_out(playthrough));
}

static void write_gear(JsonWriter *json, const Playthrough *playthrough) {
    const GearList relics = hero_relics(&playthrough->hero);
    json_begin_object(json, "gear");
    json_write_string(json, "item", gear_types[playthrough->hero.item].name);
    json_begin_array(json, "relics");
    for (int i = 0; i < relics.count; i++) {
        json_write_string(json, NULL, gear_types[relics.all[i]].name);
    }
    json_end_array(json);
    json_end_object(json);
    json_begin_object(json, "item_uses");
    for (int gear = 0; gear < GEAR_KIND_COUNT; gear++) {
        if (playthrough->item_uses[gear] > 0) {
            json_write_integer(json, gear_types[gear].name, playthrough->item_uses[gear]);
        }
    }
    json_end_object(json);
}

static const char *exit_name(const FloorVisit *visit) {
    if (!visit->cleared) {
        return "none";
    }
    return visit->exit_index == 0 ? "a" : "b";
}

static void write_path(JsonWriter *json, const Playthrough *playthrough) {
    json_begin_array(json, "path");
    for (int i = 0; i < playthrough->visit_count; i++) {
        const FloorVisit *visit = &playthrough->path[i];
        json_begin_object(json, NULL);
        json_write_integer(json, "depth", visit->id.depth);
        json_write_string(json, "zone", zone_types[visit->zone].name);
        json_write_string(json, "view", view_name(visit->view));
        json_write_string(json, "role", visit->role);
        json_write_string(json, "feature",
                          visit->has_feature ? floor_feature_name(visit->feature) : "none");
        json_write_string(json, "event", floor_event_types[visit->event].name);
        json_write_string(json, "boss", visit->has_boss ? monster_types[visit->boss].name : "none");
        json_write_string(json, "exit", exit_name(visit));
        json_write_integer(json, "ticks", visit->ticks);
        json_write_integer(json, "hearts_lost", visit->hearts_lost);
        json_write_bool(json, "cleared", visit->cleared);
        json_write_bool(json, "torch_burnt_out", visit->torch_burnt_out);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_monsters(JsonWriter *json, const Playthrough *playthrough) {
    json_begin_object(json, "monsters");
    for (int kind = 0; kind < MONSTER_KIND_COUNT; kind++) {
        const MonsterCounts *counts = &playthrough->monsters[kind];
        if (counts->meetings + counts->strikes + counts->hits > 0) {
            json_begin_object(json, monster_types[kind].name);
            json_write_integer(json, "meetings", counts->meetings);
            json_write_integer(json, "strikes", counts->strikes);
            json_write_integer(json, "hits", counts->hits);
            json_end_object(json);
        }
    }
    json_end_object(json);
}

static void write_hurt_tiles(JsonWriter *json, const Playthrough *playthrough) {
    json_begin_array(json, "hurt_at");
    for (int i = 0; i < playthrough->hurt_tile_count; i++) {
        json_begin_object(json, NULL);
        json_write_integer(json, "x", playthrough->hurt_tiles[i].x);
        json_write_integer(json, "y", playthrough->hurt_tiles[i].y);
        json_end_object(json);
    }
    json_end_array(json);
}

void json_lines_add_run(const Playthrough *playthrough, const Variant *variant, Buffer *text) {
    JsonWriter json = {.output = text};
    json_begin_object(&json, NULL);
    write_outcome(&json, playthrough, variant_player(variant));
    if (variant->name != NULL) {
        json_write_string(&json, "variant", variant->name);
    }
    write_gear(&json, playthrough);
    write_path(&json, playthrough);
    write_monsters(&json, playthrough);
    if (playthrough->run.single_level && playthrough->run.level_count == 0) {
        write_hurt_tiles(&json, playthrough);
    }
    json_end_object(&json);
    json_end_line(&json);
}

static void write_decimal(JsonWriter *json, const char *name, double value) {
    char digits[NUMBER_SIZE];
    (void)snprintf(digits, sizeof digits, "%.3f", value);
    json_write_number(json, name, digits);
}

void json_lines_add_comparison(const Comparison *comparison, const char *base_name, Buffer *text) {
    JsonWriter json = {.output = text};
    json_begin_object(&json, NULL);
    json_write_string(&json, "variant", comparison->name);
    json_write_string(&json, "against", base_name);
    json_write_integer(&json, "pairs", comparison->samples[MEASURE_WON].count);
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        const PairedEstimate estimate = comparison_estimate(comparison, measure);
        json_begin_object(&json, measure_types[measure].key);
        write_decimal(&json, "base", estimate.base);
        write_decimal(&json, "mean", estimate.other);
        write_decimal(&json, "difference", estimate.difference);
        write_decimal(&json, "low", estimate.low);
        write_decimal(&json, "high", estimate.high);
        json_end_object(&json);
    }
    json_end_object(&json);
    json_end_line(&json);
}
