#include "underheel/store/world_json.h"

#include <inttypes.h>
#include <string.h>

#include "store/field_values.h"
#include "underheel/store/upgrade.h"

// Rows and legends, for more planes than a grid has.
enum { GRID_MOST_VALUES = 8 * GRID_MAX_SIDE };

static void write_members(JsonWriter *json, const Field *fields, const void *record);

static void write_set(JsonWriter *json, const Field *field, const BitWord set[]) {
    json_begin_array(json, field->name);
    for (int bit = 0; bit < field->names->count; bit++) {
        if (bit_set_has(set, (unsigned)bit)) {
            json_write_string(json, NULL, field->names->name_of(bit));
        }
    }
    json_end_array(json);
}

static void write_scalar(JsonWriter *json, const Field *field, int64_t value) {
    switch (field->type) {
    case FIELD_BOOL:
        json_write_bool(json, field->name, value != 0);
        break;
    case FIELD_BITS:
        // As text, since many readers of JSON alter integers past 2^53.
        json_write_string(json, field->name, phrase_of("%016" PRIx64, (uint64_t)value).text);
        break;
    case FIELD_KIND:
        json_write_string(json, field->name, field->names->name_of((int)value));
        break;
    default:
        json_write_integer(json, field->name, value);
    }
}

// NOLINTBEGIN(misc-no-recursion): records nest only as deep as their tables.
static void write_list(JsonWriter *json, const Field *field, const char *record) {
    json_begin_array(json, field->name);
    for (int i = 0; i < field_count(field, record); i++) {
        json_begin_object(json, NULL);
        write_members(json, field->members, record + field->offset + (size_t)i * field->size);
        json_end_object(json);
    }
    json_end_array(json);
}

static void write_field(JsonWriter *json, const Field *field, const char *record) {
    const void *member = record + field->offset;
    switch (field->type) {
    case FIELD_TEXT:
        json_write_string(json, field->name, member);
        break;
    case FIELD_RECORD:
        json_begin_object(json, field->name);
        write_members(json, field->members, member);
        json_end_object(json);
        break;
    case FIELD_LIST:
        write_list(json, field, record);
        break;
    case FIELD_SET:
        write_set(json, field, member);
        break;
    case FIELD_GRID:
        grid_write_json(json, field->name, member);
        break;
    default:
        write_scalar(json, field, field_get(field, record));
    }
}

static void write_members(JsonWriter *json, const Field *fields, const void *record) {
    for (const Field *field = fields; field->name != NULL; field++) {
        if (field->type != FIELD_DERIVED) {
            write_field(json, field, record);
        }
    }
}

static Text text_of_string(const json_t *string) {
    return (Text){json_string_value(string), json_string_length(string)};
}

static bool read_set(const Field *field, char *record, const json_t *names) {
    memset(record + field->offset, 0, field->size);
    for (size_t i = 0; i < json_array_size(names); i++) {
        const json_t *name = json_array_get(names, i);
        if (!json_is_string(name) || !field_read_member(field, record, text_of_string(name))) {
            return false;
        }
    }
    return json_is_array(names);
}

static bool read_scalar(const Field *field, char *record, const json_t *json) {
    if (json_is_boolean(json)) {
        return field_read_bool(field, record, json_is_true(json));
    }
    if (json_is_integer(json)) {
        return field_read_integer(field, record, json_integer_value(json));
    }
    return json_is_string(json) && field_read_string(field, record, text_of_string(json));
}

static bool is_wrong(const Field *field, Problem *problem) {
    return problem_set(problem, 0, 0, "\"%s\" is missing or out of range", field->name);
}

static bool read_list(const Field *field, char *record, const json_t *list, Problem *problem) {
    const size_t count = json_array_size(list);
    if (!json_is_array(list) || count > (size_t)field->highest) {
        return is_wrong(field, problem);
    }
    field_put_count(field, record, (int)count);
    for (size_t i = 0; i < count; i++) {
        char *element = record + field->offset + i * field->size;
        if (!fields_from_json(field->members, element, json_array_get(list, i), problem)) {
            return false;
        }
    }
    return true;
}

static bool read_field(const Field *field, char *record, const json_t *json, Problem *problem) {
    void *member = record + field->offset;
    switch (field->type) {
    case FIELD_RECORD:
        return fields_from_json(field->members, member, json, problem);
    case FIELD_LIST:
        return read_list(field, record, json, problem);
    case FIELD_SET:
        return read_set(field, record, json) || is_wrong(field, problem);
    case FIELD_DERIVED:
        return true;
    case FIELD_GRID:
        return grid_from_json(member, json, problem);
    default:
        return read_scalar(field, record, json) || is_wrong(field, problem);
    }
}

bool fields_from_json(const Field *fields, void *record, const json_t *json, Problem *problem) {
    for (const Field *field = fields; field->name != NULL; field++) {
        if (!read_field(field, record, json_object_get(json, field->name), problem)) {
            return false;
        }
    }
    return true;
}

static size_t count_most_values(const Field *fields) {
    size_t count = 0;
    for (const Field *field = fields; field->name != NULL; field++) {
        const size_t each = 1 + (field->members != NULL ? count_most_values(field->members) : 0);
        count += field->type == FIELD_LIST ? 1 + ((size_t)field->highest + 1) * each : each;
        count += field->type == FIELD_SET ? (size_t)field->names->count : 0;
        count += field->type == FIELD_GRID ? GRID_MOST_VALUES : 0;
    }
    return count;
}
// NOLINTEND(misc-no-recursion)

size_t fields_most_values(const Field *fields) {
    // Twice today's, for the fields that an older format had and for what encloses the record.
    return 2 * count_most_values(fields);
}

void fields_write_json(JsonWriter *json, const char *name, const Field *fields,
                       const void *record) {
    json_begin_object(json, name);
    json_write_integer(json, "format", SAVE_FORMAT);
    write_members(json, fields, record);
    json_end_object(json);
}

void fields_add_json(Buffer *text, const Field *fields, const void *record) {
    JsonWriter json = {.output = text, .layout = JSON_LAYOUT_COMPACT};
    fields_write_json(&json, NULL, fields, record);
}

bool world_from_json(World *world, json_t *json, Problem *problem) {
    return upgrade_world(json, problem) && fields_from_json(world_fields, world, json, problem) &&
           world_finish_loading(world, problem);
}

bool run_record_from_json(RunRecord *record, json_t *json, Problem *problem) {
    return upgrade_run_record(json, problem) &&
           fields_from_json(run_record_fields, record, json, problem);
}
