// Reading fields, and writing them as JSON. A jansson tree for each line would be ten times slower.
#include <string.h>

#include "script/state.h"

enum {
    // More than a field's name, its punctuation and any value but a list or a record can take.
    FIELD_ROOM_BYTES = 64 + 2 * LEVEL_HINT_SIZE,
};

static const void *address_of(StatePlace place) {
    return (const char *)place.world + state_offset(place.field, place.index);
}

int64_t state_number(StatePlace place) {
    switch (place.field->size) {
    case sizeof(int32_t):
        return *(const int32_t *)address_of(place);
    case sizeof(uint8_t):
        return *(const uint8_t *)address_of(place);
    case sizeof(int64_t):
        return *(const int64_t *)address_of(place);
    default:
        return place.field->derive(place.world, place.index);
    }
}

// The words of a name, a tile of a map or a text. NULL for any other field.
static const char *words_of(StatePlace place, StateText *room) {
    const StateField *field = place.field;
    if (field->type == STATE_TEXT) {
        return field->describe != NULL ? field->describe(place.world, room) : address_of(place);
    }
    if (field->names == NULL) {
        return NULL;
    }
    const char *name = field->names->name_of((int)state_number(place));
    return name != NULL ? name : "none";
}

// Each put_ function writes at `end`, and returns the new end.
static char *put_string(char *end, const char *string) {
    return mempcpy(end, string, strlen(string));
}

static char *put_number(char *end, int64_t number) {
    if (number < 0) {
        *end++ = '-';
    }
    uint64_t rest = (uint64_t)llabs(number);
    for (uint64_t left = rest; left >= DECIMAL; left /= DECIMAL) {
        end++;
    }
    char *digit = end;
    do {
        *digit-- = (char)('0' + rest % DECIMAL);
        rest /= DECIMAL;
    } while (rest > 0);
    return end + 1;
}

// A world's words are printable, so only two characters need an escape.
static char *put_quoted(char *end, const char *words) {
    *end++ = '"';
    for (; *words != '\0'; words++) {
        if (*words == '"' || *words == '\\') {
            *end++ = '\\';
        }
        *end++ = *words;
    }
    *end++ = '"';
    return end;
}

// Takes in what was written up to `end`, and makes room for another field.
static char *make_room(Buffer *output, char *end) {
    if ((size_t)(end - output->bytes) + FIELD_ROOM_BYTES < output->capacity) {
        return end;
    }
    buffer_commit(output, (size_t)(end - output->bytes) - output->length);
    return buffer_reserve(output, FIELD_ROOM_BYTES);
}

// NOLINTBEGIN(misc-no-recursion): they go only as deep as the table.
static char *put_record(Buffer *output, char *end, StatePlace place);
static char *put_list(Buffer *output, char *end, StatePlace place);

static inline char *put_value(Buffer *output, char *end, StatePlace place) {
    StateText room;
    switch (place.field->type) {
    case STATE_NUMBER:
        return put_number(end, state_number(place));
    case STATE_FLAG:
        return state_number(place) != 0 ? put_string(end, "true") : put_string(end, "false");
    case STATE_RECORD:
        return state_number(place) != 0 ? put_record(output, end, place) : put_string(end, "null");
    case STATE_LIST:
        return put_list(output, end, place);
    default:
        return put_quoted(end, words_of(place, &room));
    }
}

static char *put_record(Buffer *output, char *end, StatePlace place) {
    const StateField *first = place.field->members;
    for (place.field = first; place.field->name.length > 0; place.field++) {
        if (place.field->type != STATE_MAP) {
            end = make_room(output, end);
            end = place.field == first ? put_string(end, "{\"") : put_string(end, ", \"");
            end = mempcpy(end, place.field->name.start, place.field->name.length);
            end = put_value(output, put_string(end, "\": "), place);
        }
    }
    return put_string(end, "}");
}

static char *put_list(Buffer *output, char *end, StatePlace place) {
    const int64_t count = state_number(place);
    end = put_string(end, "[");
    place.field = place.field->members;
    for (place.index = 0; place.index < count; place.index++) {
        end = make_room(output, end);
        end = put_value(output, place.index > 0 ? put_string(end, ", ") : end, place);
    }
    return put_string(end, "]");
}
// NOLINTEND(misc-no-recursion)

static void write_json(StatePlace place, Buffer *output) {
    const char *end = put_value(output, buffer_reserve(output, FIELD_ROOM_BYTES), place);
    buffer_commit(output, (size_t)(end - output->bytes) - output->length);
}

void state_write_plain(StatePlace place, Buffer *output) {
    StateText room;
    const char *words = words_of(place, &room);
    if (words != NULL) {
        buffer_add_string(output, words);
    } else {
        write_json(place, output);
    }
}
