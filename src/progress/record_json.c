// Users' programs depend on every name.
#include "underheel/progress/collections.h"
#include "underheel/progress/record.h"
#include "underheel/progress/unlocks.h"

static void write_run_count(JsonWriter *json, const RunCounts *counts, const char *name) {
    const RunCount played = run_counts_find(counts, name);
    json_write_string(json, "name", name);
    json_write_integer(json, "runs", played.runs);
    json_write_integer(json, "wins", played.wins);
    json_write_integer(json, "deepest_floor", played.best_depth);
    json_write_integer(json, "best_score", played.best_score);
}

static void write_modes(JsonWriter *json, const Progress *progress) {
    json_begin_array(json, "modes");
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        json_begin_object(json, NULL);
        write_run_count(json, &progress->modes, mode_types[mode].name);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_heroes(JsonWriter *json, const Progress *progress) {
    json_begin_array(json, "heroes");
    for (HeroKind hero = 0; hero < HERO_KIND_COUNT; hero++) {
        Feat feat = 0;
        json_begin_object(json, NULL);
        write_run_count(json, &progress->heroes, hero_types[hero].name);
        json_write_bool(json, "open", unlocks_has_hero(progress, hero));
        json_write_string(json, "feat",
                          unlocks_hero_feat(hero, &feat) ? feat_types[feat].name : NULL);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_killers(JsonWriter *json, const Progress *progress) {
    RunCounts killers = progress->killers;
    run_counts_sort(&killers);
    json_begin_array(json, "killers");
    for (int i = 0; i < killers.count; i++) {
        json_begin_object(json, NULL);
        json_write_string(json, "cause", killers.all[i].name);
        json_write_integer(json, "deaths", killers.all[i].runs);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_feats(JsonWriter *json, const Deeds *deeds) {
    json_begin_array(json, "feats");
    for (Feat feat = 0; feat < FEAT_COUNT; feat++) {
        json_begin_object(json, NULL);
        json_write_string(json, "name", feat_types[feat].name);
        json_write_string(json, "how", feat_types[feat].how);
        json_write_bool(json, "earned", bit_set_has(deeds->feats, feat));
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_missing(JsonWriter *json, const Deeds *deeds) {
    json_begin_object(json, "to_find");
    for (Collection collection = 0; collection < COLLECTION_COUNT; collection++) {
        const CollectionState state = collection_state(collection, deeds);
        json_begin_array(json, state.name);
        for (int i = 0; i < state.missing_count; i++) {
            json_write_string(json, NULL, state.missing[i]);
        }
        json_end_array(json);
    }
    json_end_object(json);
}

void record_write_json(JsonWriter *json, const Progress *progress) {
    const RunCount dungeon = run_counts_find(&progress->modes, mode_types[MODE_DUNGEON].name);
    json_begin_object(json, NULL);
    json_write_integer(json, "runs", dungeon.runs);
    json_write_integer(json, "wins", dungeon.wins);
    json_write_integer(json, "streak", progress->streak);
    json_write_integer(json, "best_streak", progress->best_streak);
    json_write_integer(json, "best_chain", progress->deeds.best_chain);
    json_write_integer(json, "open_rank", progress->open_difficulty);
    json_write_integer(json, "ticks", progress->ticks);
    json_write_integer(json, "unranked_runs", progress->unranked_runs);
    write_modes(json, progress);
    write_heroes(json, progress);
    write_killers(json, progress);
    write_feats(json, &progress->deeds);
    write_missing(json, &progress->deeds);
    json_write_string(json, "secret", collections_secret_hint(&progress->deeds));
    json_end_object(json);
}
