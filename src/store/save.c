// A save is one JSON object with a line each for the versions and a checksum, the run, the world
// and any history. The checksum covers all but the first as they are written here, so it holds in
// every release.
#include "underheel/store/save.h"

#include <limits.h>
#include <zlib.h>

#include "store/format_1_deeds.h"
#include "store/record_scan.h"
#include "underheel/base/phrase.h"
#include "underheel/store/world_json.h"

#define BEFORE_RUN "\"run\":"
#define BEFORE_WORLD ",\n\"world\":"
#define BEFORE_HISTORY ",\n\"history\":"
#define AFTER_ALL "}\n"

static json_int_t checksum_of(Text body) {
    return (json_int_t)crc32_z(0, (const Bytef *)body.start, body.length);
}

static Phrase first_line_for(Text body) {
    return phrase_of("{\"format\":%d,\"rules\":%d,\"checksum\":%lld,", SAVE_FORMAT, RULES_NUMBER,
                     checksum_of(body));
}

void save_encode(const RunRecord *record, const World *world, const RunHistory *history,
                 Buffer *text) {
    Buffer body = {0};
    buffer_add_string(&body, BEFORE_RUN);
    fields_add_json(&body, run_record_fields, record);
    buffer_add_string(&body, BEFORE_WORLD);
    fields_add_json(&body, world_fields, world);
    if (history != NULL) {
        buffer_add_string(&body, BEFORE_HISTORY);
        fields_add_json(&body, run_history_fields, history);
    }
    buffer_add_string(&body, AFTER_ALL);
    buffer_format(text, "%s\n", first_line_for(buffer_text(&body)).text);
    buffer_add(text, buffer_text(&body));
    buffer_free(&body);
}

static json_t *parse(Text text) {
    Problem ignored;
    return json_parse(text, fields_most_values(world_fields), &ignored);
}

static json_int_t integer_in(const json_t *object, const char *name) {
    return json_integer_value(json_object_get(object, name));
}

// False unless the file is exactly as this release writes it.
static bool scan_record(Text text, RunRecord *record) {
    Text body = text;
    Text first_line = {0};
    text_take_line(&body, &first_line);
    Text rest = body;
    if (!text_take_prefix(&rest, BEFORE_RUN) || !record_scan(run_record_fields, record, &rest) ||
        !text_take_prefix(&rest, BEFORE_WORLD) ||
        !text_equals(first_line, text_of(first_line_for(body).text))) {
        return false;
    }
    record->rules = RULES_NUMBER;
    return true;
}

// The first two lines as an object of their own, if the file is exactly as it was written.
static json_t *parse_intact_header(Text text) {
    Text body = text;
    Text line;
    text_take_line(&body, &line);
    Text world = body;
    if (!text_take_line(&world, &line) || line.length == 0) {
        return NULL;
    }
    Buffer header = {0};
    buffer_add(&header, (Text){text.start, (size_t)(line.start - text.start) + line.length - 1});
    buffer_add_string(&header, "}");
    json_t *json = parse(buffer_text(&header));
    buffer_free(&header);
    if (json != NULL && integer_in(json, "checksum") != checksum_of(body)) {
        json_decref(json);
        return NULL;
    }
    return json;
}

// A save holds no fraction and no null, so writing null for either fails the checksum.
// NOLINTNEXTLINE(misc-no-recursion): jansson limits the depth of what it parses.
static void write_tree(JsonWriter *json, json_t *tree) {
    const char *name = NULL;
    size_t index = 0;
    json_t *child = NULL;
    if (json_is_object(tree)) {
        json_begin_object(json, NULL);
        json_object_foreach(tree, name, child) {
            json_write_name(json, text_of(name));
            write_tree(json, child);
        }
        json_end_object(json);
    } else if (json_is_array(tree)) {
        json_begin_array(json, NULL);
        json_array_foreach(tree, index, child) {
            write_tree(json, child);
        }
        json_end_array(json);
    } else if (json_is_integer(tree)) {
        json_write_integer(json, NULL, json_integer_value(tree));
    } else if (json_is_boolean(tree)) {
        json_write_bool(json, NULL, json_is_true(tree));
    } else {
        json_write_string(json, NULL, json_string_value(tree));
    }
}

static void add_tree(Buffer *text, json_t *tree) {
    write_tree(&(JsonWriter){.output = text, .layout = JSON_LAYOUT_COMPACT}, tree);
}

// For a save that a tool has laid out anew.
static bool matches_checksum(const json_t *json) {
    Buffer body = {0};
    buffer_add_string(&body, BEFORE_RUN);
    add_tree(&body, json_object_get(json, "run"));
    buffer_add_string(&body, BEFORE_WORLD);
    add_tree(&body, json_object_get(json, "world"));
    if (json_object_get(json, "history") != NULL) {
        buffer_add_string(&body, BEFORE_HISTORY);
        add_tree(&body, json_object_get(json, "history"));
    }
    buffer_add_string(&body, AFTER_ALL);
    const bool matches = integer_in(json, "checksum") == checksum_of(buffer_text(&body));
    buffer_free(&body);
    return matches;
}

static bool has_own_hero(const RunRecord *record, const World *world, Problem *problem) {
    return record->party.seat < world->hero_count ||
           problem_set(problem, 0, 0, "the save is damaged: its player has no hero");
}

static SaveState read_save(const json_t *json, bool is_intact, RunRecord *record, World *world,
                           Problem *problem) {
    const json_int_t format = integer_in(json, "format");
    const json_int_t rules = integer_in(json, "rules");
    if (format > SAVE_FORMAT) {
        problem_set(problem, 0, 0,
                    "a newer Underheel saved this run, in format %lld; upgrade to play it", format);
        return SAVE_TOO_NEW;
    }
    if (format < 1 || rules < 1 || rules > INT_MAX || (!is_intact && !matches_checksum(json))) {
        problem_set(problem, 0, 0, "the save is damaged: it has been altered");
        return SAVE_DAMAGED;
    }
    const bool good =
        run_record_from_json(record, json_object_get(json, "run"), problem) &&
        (world == NULL || (world_from_json(world, json_object_get(json, "world"), problem) &&
                           has_own_hero(record, world, problem)));
    record->rules = (int)rules;
    return good ? SAVE_GOOD : SAVE_DAMAGED;
}

SaveState save_decode(Text text, RunRecord *record, World *world, Problem *problem) {
    if (world == NULL && scan_record(text, record)) {
        return SAVE_GOOD;
    }
    json_t *json = world == NULL ? parse_intact_header(text) : NULL;
    const bool is_intact = json != NULL;
    json = is_intact ? json : parse(text);
    if (json == NULL) {
        problem_set(problem, 0, 0, "the save is damaged: it is cut short or garbled");
        return SAVE_DAMAGED;
    }
    const SaveState state = read_save(json, is_intact, record, world, problem);
    if (state == SAVE_GOOD && integer_in(json, "format") == 1) {
        format_1_deeds_add_of_save(&record->deeds, text);
    }
    json_decref(json);
    return state;
}

bool save_decode_history(Text text, RunHistory *history) {
    json_t *json = parse(text);
    Problem ignored;
    const bool is_good =
        fields_from_json(run_history_fields, history, json_object_get(json, "history"), &ignored);
    json_decref(json);
    if (!is_good) {
        *history = (RunHistory){0};
    }
    return is_good;
}
