#include "underheel/store/json_text.h"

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
