#include "import/legend.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "underheel/base/array.h"
#include "underheel/level/encoding.h"

#define SHAPE "{\"tiles\": {\"X\": [\"solid\"], \"-\": [\"empty\"]}}"

enum { MOST_SYNONYMS = 8 };

typedef struct {
    const char *any_of[MOST_SYNONYMS];
    const char *also; // A second tag that it needs, or NULL.
    MapGlyph glyph;
} TagRule;

// The first rule that fits decides.
static const TagRule rules[] = {
    {{"key"}, NULL, {.has_monster = true, .monster = MONSTER_RAT, .carries_key = true}},
    {{"enemy", "monster"}, "flying", {.has_monster = true, .monster = MONSTER_BAT}},
    {{"enemy", "monster"}, "ranged", {.has_monster = true, .monster = MONSTER_ARCHER}},
    {{"enemy", "monster"}, NULL, {.has_monster = true, .monster = MONSTER_RAT}},
    {{"spawn", "start"}, NULL, {.is_start = true}},
    {{"exit", "goal"}, NULL, {.tile = TILE_EXIT}},
    {{"door", "openable"}, NULL, {.tile = TILE_DOOR_SHUT}},
    {{"climbable", "ladder"}, NULL, {.tile = TILE_LADDER}},
    {{"spring"}, NULL, {.tile = TILE_SPRING}},
    {{"solidtop"}, NULL, {.tile = TILE_PLATFORM}},
    {{"solid"}, "passable", {.tile = TILE_PLATFORM}},
    // What makes a cannon a hazard is its shot: the cannon itself is stood on.
    {{"cannon"}, "solid", {.tile = TILE_WALL}},
    {{"pit", "hole", "chasm"}, NULL, {.tile = TILE_PIT}},
    {{"damaging", "hazard", "spike", "spikes", "lava", "trap"}, NULL, {.tile = TILE_SPIKES}},
    {{"breakable", "diggable"}, NULL, {.tile = TILE_CRACKED_WALL}},
    {{"solid", "wall", "block", "null", "void", "out of bounds"}, NULL, {.tile = TILE_WALL}},
    {{"platform"}, NULL, {.tile = TILE_PLATFORM}},
    {{"health"}, NULL, {.loot = LOOT_HEART}},
    {{"collectable", "collectible", "pickupable", "coin"}, NULL, {.loot = LOOT_COIN}},
    {{"passable", "empty", "floor", "air", "sky", "walkable", "background", "decoration"},
     NULL,
     {.tile = TILE_FLOOR}},
};

static bool has_tag(const json_t *tags, const char *tag) {
    for (size_t i = 0; i < json_array_size(tags); i++) {
        if (text_is_name(text_trim(text_of(json_string_value(json_array_get(tags, i)))), tag)) {
            return true;
        }
    }
    return false;
}

static bool rule_fits(const TagRule *rule, const json_t *tags) {
    for (int i = 0; i < MOST_SYNONYMS && rule->any_of[i] != NULL; i++) {
        if (has_tag(tags, rule->any_of[i])) {
            return rule->also == NULL || has_tag(tags, rule->also);
        }
    }
    return false;
}

static bool is_tile_number(Text key) {
    for (Text tileset; text_has_any(key, ":");) {
        text_take_part(&key, ':', &tileset);
    }
    int64_t number = 0;
    return text_to_integer(key, &number);
}

static LegendEntry entry_for(Text key, uint32_t character, const json_t *tags) {
    LegendEntry entry = {.character = character};
    memcpy(entry.key, key.start, key.length);
    for (int i = 0; i < COUNT_OF(rules); i++) {
        if (rule_fits(&rules[i], tags)) {
            entry.glyph = rules[i].glyph;
            entry.is_decoration = &rules[i] == &rules[COUNT_OF(rules) - 1] &&
                                  (has_tag(tags, "decoration") || has_tag(tags, "background"));
            return entry;
        }
    }
    for (size_t i = 0; is_tile_number(key) && i < json_array_size(tags); i++) {
        TileClass class;
        if (tile_class_named(text_of(json_string_value(json_array_get(tags, i))), &class) &&
            class.thing.length == 0) {
            entry.glyph = class.glyph;
            return entry;
        }
    }
    if (json_array_size(tags) > 0) {
        text_copy_printable(entry.unknown_tag, sizeof entry.unknown_tag,
                            text_of(json_string_value(json_array_get(tags, 0))));
    }
    return entry;
}

static bool is_list_of_strings(const json_t *tags) {
    for (size_t i = 0; i < json_array_size(tags); i++) {
        if (!json_is_string(json_array_get(tags, i))) {
            return false;
        }
    }
    return json_is_array(tags);
}

static bool add_entry(Legend *legend, Text key, const json_t *tags, Problem *problem) {
    Text rest = key;
    const uint32_t character = rest.length > 0 ? text_take_character(&rest) : 0;
    if (character == 0 || key.length >= LEGEND_KEY_SIZE ||
        (rest.length > 0 && !is_tile_number(key))) {
        return problem_set(problem, 0, 0,
                           "the key \"%.*s\" is not one character or a tile's number; write " SHAPE,
                           EXCERPT_PRINTF(key));
    }
    if (!is_list_of_strings(tags)) {
        return problem_set(problem, 0, 0, "\"%.*s\" has no list of tags; write " SHAPE,
                           TEXT_PRINTF(key));
    }
    if (legend->count == LEGEND_MAX_ENTRIES) {
        return problem_set(problem, 0, 0, "more than the limit of %d keys; remove some",
                           LEGEND_MAX_ENTRIES);
    }
    legend->entries[legend->count++] = entry_for(key, rest.length == 0 ? character : 0, tags);
    return true;
}

static int compare_keys(const void *a, const void *b) {
    return strcmp(((const LegendEntry *)a)->key, ((const LegendEntry *)b)->key);
}

static bool add_entries(Legend *legend, json_t *root, Problem *problem) {
    json_t *tiles = NULL;
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(root, key, value) {
        tiles = text_is(text_trim(text_of(key)), "tiles") ? value : tiles;
    }
    json_object_foreach(tiles, key, value) {
        if (!add_entry(legend, text_of(key), value, problem)) {
            return false;
        }
    }
    qsort(legend->entries, (size_t)legend->count, sizeof *legend->entries, compare_keys);
    return legend->count > 0 ||
           problem_set(problem, 0, 0, "the legend lists no \"tiles\"; write " SHAPE);
}

bool legend_parse(Legend *legend, Text text, Problem *problem) {
    legend->count = 0;
    text = text_without_byte_order_mark(text);
    if (!encoding_check(text, problem)) {
        return false;
    }
    json_error_t error;
    json_t *root = json_loadb(text.start, text.length, JSON_REJECT_DUPLICATES, &error);
    if (root == NULL) {
        return problem_set(problem, error.line, error.column, "%s; a legend is JSON: " SHAPE,
                           error.text);
    }
    const bool added = add_entries(legend, root, problem);
    json_decref(root);
    return added;
}

const LegendEntry *legend_find(const Legend *legend, uint32_t character) {
    for (int i = 0; i < legend->count; i++) {
        if (legend->entries[i].character == character) {
            return &legend->entries[i];
        }
    }
    return NULL;
}

const LegendEntry *legend_find_key(const Legend *legend, Text key) {
    if (legend == NULL || key.length >= LEGEND_KEY_SIZE) {
        return NULL;
    }
    LegendEntry wanted = {0};
    memcpy(wanted.key, key.start, key.length);
    return bsearch(&wanted, legend->entries, (size_t)legend->count, sizeof wanted, compare_keys);
}

bool legend_entry_class(const LegendEntry *entry, TileClass *class, Problem *problem) {
    // Other games mark checkpoints and second players as starts too.
    *class = (TileClass){
        .glyph = entry->glyph, .is_decoration = entry->is_decoration, .is_checkpoint = true};
    return entry->unknown_tag[0] == '\0' ||
           problem_set(problem, 0, 0,
                       "its tag \"%s\" means nothing here, so add one such as \"passable\", "
                       "\"solid\" or \"hazard\" in the legend",
                       entry->unknown_tag);
}
