// The one writer of JSON. It appends to a buffer as it is called, and builds no tree.
//
//   JsonWriter json = {.output = &buffer};
//   json_begin_object(&json, NULL);
//   json_write_integer(&json, "floor", 3);
//   json_end_object(&json);
//   json_end_line(&json);
//
// `name` is the member's name inside an object, and NULL anywhere else. It needs no escapes, and is
// no longer than JSON_MAX_NAME_BYTES.
#pragma once

#include "underheel/base/buffer.h"

enum {
    JSON_MAX_NAME_BYTES = 64,
    JSON_KEY_BYTES = 32,
};

// A short name in its quotes, prepared once for a member that is written over and over.
typedef struct {
    char quoted[JSON_KEY_BYTES];
    size_t length;
} JsonKey;

// From a string literal. The compiler refuses one that is too long.
#define JSON_KEY(name)                                                                             \
    { "\"" name "\"", sizeof(name) + 1 }

// Stored checksums and users' scripts depend on every byte of these.
typedef enum {
    JSON_LAYOUT_SPACED,   // {"a": 1, "b": 2}
    JSON_LAYOUT_COMPACT,  // {"a":1,"b":2}
    JSON_LAYOUT_INDENTED, // A value a line, with a space for each level.
} JsonLayout;

// Start from zero, with the output and the layout set.
typedef struct {
    Buffer *output;
    JsonLayout layout;
    int depth;
    bool needs_comma;
    bool is_named;      // By json_write_name.
    const JsonKey *key; // Of the next value, or NULL.
} JsonWriter;

void json_begin_object(JsonWriter *json, const char *name);
void json_end_object(JsonWriter *json);
void json_begin_array(JsonWriter *json, const char *name);
void json_end_array(JsonWriter *json);
// After an outermost value. Another may follow.
void json_end_line(JsonWriter *json);

void json_write_null(JsonWriter *json, const char *name);
void json_write_bool(JsonWriter *json, const char *name, bool value);
void json_write_integer(JsonWriter *json, const char *name, int64_t value);
// A number that the caller has formatted, such as "0.25".
void json_write_number(JsonWriter *json, const char *name, const char *digits);
// A value that a writer with this layout has made before.
void json_write_raw(JsonWriter *json, const char *name, Text value);
// The same, for a value that the caller adds next to the output, which this returns.
Buffer *json_begin_raw(JsonWriter *json, const char *name);
// A byte that is not UTF-8 becomes TEXT_BAD_CHARACTER.
void json_write_text(JsonWriter *json, const char *name, Text text);
// The same, or null for NULL.
void json_write_string(JsonWriter *json, const char *name, const char *string);

// Any text as a member's name. Its value follows, with NULL for `name`.
void json_write_name(JsonWriter *json, Text name);
// The same, but quicker.
void json_write_key(JsonWriter *json, const JsonKey *key);
