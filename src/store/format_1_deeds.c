#include "store/format_1_deeds.h"

#include <string.h>

#include "underheel/base/buffer.h"
#include "underheel/base/suggestion.h"
#include "underheel/game/state/vocabularies.h"
#include "underheel/store/json_parse.h"

enum {
    FLOORS_PER_ZONE = 4,
    MOST_VALUES = 200000, // More than any save of format 1 has.
};

// The one way down that rules 1 had.
static const struct {
    const char *zone;
    const char *boss;
} chapters[] = {
    {.zone = "cellars", .boss = "Rat King"},
    {.zone = "crypt", .boss = "Ram"},
    {.zone = "grotto", .boss = "Gaoler"},
    {.zone = "foundry", .boss = "One Who Turns"},
};

static bool find_name(const Vocabulary *names, const json_t *name, int *kind) {
    Problem ignored;
    return json_is_string(name) &&
           vocabulary_find(names, text_of(json_string_value(name)), kind, &ignored);
}

void format_1_deeds_add_to_record(json_t *record) {
    const json_int_t depth = json_integer_value(json_object_get(record, "depth"));
    json_t *zones = json_array();
    json_t *monsters = json_array();
    for (json_int_t i = 0; i < COUNT_OF(chapters) && depth > i * FLOORS_PER_ZONE; i++) {
        json_array_append_new(zones, json_string(chapters[i].zone));
        if (depth >= (i + 1) * FLOORS_PER_ZONE) {
            json_array_append_new(monsters, json_string(chapters[i].boss));
        }
    }
    int killer = 0;
    if (find_name(&monster_names, json_object_get(record, "cause"), &killer)) {
        json_array_append_new(monsters, json_string(monster_types[killer].name));
    }
    json_object_set_new(record, "deeds",
                        json_pack("{s[] so s[] so s[] si}", "feats", "monsters", monsters, "gear",
                                  "zones", zones, "events", "best_chain", 0));
}

static void add_gear(Deeds *deeds, const json_t *name) {
    int gear = 0;
    if (find_name(&gear_names, name, &gear)) {
        bit_set_add(deeds->gear, (unsigned)gear);
    }
}

static void add_of_world(Deeds *deeds, const json_t *world) {
    const json_t *hero = json_object_get(world, "hero");
    const json_t *relics = json_object_get(hero, "relics");
    const json_int_t chain =
        json_integer_value(json_object_get(json_object_get(world, "run"), "best_chain"));
    deeds->best_chain = chain >= 0 && chain <= MAX_CHAIN ? (int)chain : 0;
    add_gear(deeds, json_object_get(hero, "item"));
    for (size_t i = 0; i < json_array_size(relics); i++) {
        add_gear(deeds, json_array_get(relics, i));
    }
}

// The release wrote a world's run and hero first, and then its floor. A save that a tool has laid
// out anew is taken whole.
static void add_start_of(Text save, Buffer *text) {
    static const char floor[] = ",\"floor\":{";
    const char *end = text_find(save, text_of(floor));
    buffer_add(text, end != NULL ? (Text){save.start, (size_t)(end - save.start)} : save);
    buffer_add_string(text, end != NULL ? "}}" : "");
}

void format_1_deeds_add_of_save(Deeds *deeds, Text save) {
    Buffer text = {0};
    add_start_of(save, &text);
    Problem ignored;
    json_t *json = json_parse(buffer_text(&text), MOST_VALUES, &ignored);
    add_of_world(deeds, json_object_get(json, "world"));
    json_decref(json);
    buffer_free(&text);
}
