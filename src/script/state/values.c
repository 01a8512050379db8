// Reading fields, and writing them as JSON.
#include "script/state.h"

// These take a place by pointer: copying one that has just been changed stalls the processor.
static const void *address_of(const StatePlace *place) {
    return (const char *)place->world + state_offset(place->field, place->index);
}

static inline int64_t number_of(const StatePlace *place) {
    switch (place->field->size) {
    case sizeof(int32_t):
        return *(const int32_t *)address_of(place);
    case sizeof(uint8_t):
        return *(const uint8_t *)address_of(place);
    case sizeof(int64_t):
        return *(const int64_t *)address_of(place);
    default:
        return place->field->derive(place->world, place->index);
    }
}

int64_t state_number(StatePlace place) {
    return number_of(&place);
}

// The words of a name, a tile of a map or a text. NULL for any other field.
static inline const char *words_of(const StatePlace *place, Phrase *room) {
    const StateField *field = place->field;
    if (field->type == STATE_TEXT) {
        return field->describe != NULL ? field->describe(place->world, place->index, room)
                                       : address_of(place);
    }
    if (field->names == NULL) {
        return NULL;
    }
    const char *name = field->names->name_of((int)number_of(place));
    return name != NULL ? name : "none";
}

// NOLINTBEGIN(misc-no-recursion): they go only as deep as the table.
static void add_record(Buffer *output, const StatePlace *record);
static void add_list(Buffer *output, const StatePlace *list);

static inline void write_value(JsonWriter *json, const StatePlace *place) {
    const StateType type = place->field->type;
    Phrase room;
    if (type == STATE_NUMBER) {
        json_write_integer(json, NULL, number_of(place));
    } else if (type == STATE_FLAG) {
        json_write_bool(json, NULL, number_of(place) != 0);
    } else if (type == STATE_RECORD) {
        // A copy, so that the caller's place can stay in registers too.
        const StatePlace record = *place;
        add_record(json_begin_raw(json, NULL), &record);
    } else if (type == STATE_LIST) {
        const StatePlace list = *place;
        add_list(json_begin_raw(json, NULL), &list);
    } else {
        json_write_string(json, NULL, words_of(place, &room));
    }
}

static inline void write_member(JsonWriter *json, const StatePlace *member) {
    if (member->field->type != STATE_MAP) {
        json_write_key(json, &member->field->key);
        write_value(json, member);
    }
}

// Flattened, and with a writer of its own, so that the writer's state stays in registers.
__attribute__((flatten, noinline)) static void add_record(Buffer *output,
                                                          const StatePlace *record) {
    JsonWriter json = {.output = output};
    if (number_of(record) == 0) {
        json_write_null(&json, NULL);
        return;
    }
    StatePlace member = {
        .field = record->field->members, .world = record->world, .index = record->index};
    json_begin_object(&json, NULL);
    for (; member.field->name.length > 0; member.field++) {
        write_member(&json, &member);
    }
    json_end_object(&json);
}

__attribute__((noinline)) static void add_list(Buffer *output, const StatePlace *list) {
    const int64_t count = number_of(list);
    JsonWriter json = {.output = output};
    StatePlace element = state_element(*list, 0);
    json_begin_array(&json, NULL);
    for (int i = 0; i < count; i++, element.index++) {
        write_value(&json, &element);
    }
    json_end_array(&json);
}
// NOLINTEND(misc-no-recursion)

void state_write_observable(Viewpoint viewpoint, JsonWriter *json) {
    StatePlace place = {.field = state_root()->members,
                        .world = viewpoint.world,
                        .index = world_hero_index(viewpoint.world, viewpoint.hero)};
    for (; place.field->name.length > 0; place.field++) {
        if (place.field->is_observable) {
            write_member(json, &place);
        }
    }
}

void state_write_plain(StatePlace place, Buffer *output) {
    Phrase room;
    const char *words = words_of(&place, &room);
    if (words != NULL) {
        buffer_add_string(output, words);
    } else {
        write_value(&(JsonWriter){.output = output}, &place);
    }
}
