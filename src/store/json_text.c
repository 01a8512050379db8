#include "underheel/store/json_text.h"

#include "underheel/base/geometry.h"

// Each value but the outermost follows an opening bracket or a comma.
static bool has_at_most(Text text, size_t most_values) {
    size_t count = 0;
    bool is_in_string = false;
    for (size_t i = 0; i < text.length && count <= most_values; i++) {
        const char byte = text.start[i];
        if (byte == '"') {
            is_in_string = !is_in_string;
        } else if (is_in_string) {
            i += byte == '\\' ? 1 : 0;
        } else if (byte == ',' || byte == '[' || byte == '{') {
            count++;
        }
    }
    return count <= most_values;
}

json_t *json_parse(Text text, size_t most_values, Problem *problem) {
    if (!has_at_most(text, most_values)) {
        problem_set(problem, 0, 0, "it holds more than the limit of %zu JSON values", most_values);
        return NULL;
    }
    json_error_t error;
    json_t *json = json_loadb(text.start, text.length, 0, &error);
    if (json == NULL) {
        problem_set(problem, int_max(error.line, 0), int_max(error.column, 0),
                    "it is not whole JSON (%s)", error.text);
    }
    return json;
}

static int add_piece(const char *bytes, size_t length, void *text) {
    buffer_add(text, (Text){bytes, length});
    return 0;
}

void json_add_value(Buffer *text, const json_t *value) {
    json_dump_callback(value, add_piece, text, JSON_COMPACT | JSON_ENCODE_ANY);
}

void json_add_text(Buffer *text, Text string) {
    json_t *value = json_stringn(string.start, string.length);
    json_add_value(text, value);
    json_decref(value);
}

void json_add_separator(Buffer *text) {
    const char last = text->bytes[text->length - 1];
    buffer_add_string(text, last == '{' || last == '[' ? "" : ",");
}

void json_add_name(Buffer *text, const char *name) {
    json_add_separator(text);
    buffer_add_string(text, "\"");
    buffer_add_string(text, name);
    buffer_add_string(text, "\":");
}
