#include "underheel/store/json_parse.h"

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
    if (text.length > most_values && !has_at_most(text, most_values)) {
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
