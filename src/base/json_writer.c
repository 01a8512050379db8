// Each put_ function writes at `end`, into room that is already reserved, and returns the new end.
#include "underheel/base/json_writer.h"

#include <assert.h>
#include <string.h>

enum {
    // A comma, a line break, a name with its punctuation, and any value of a fixed size.
    VALUE_ROOM_BYTES = JSON_MAX_NAME_BYTES + 32,
    SHORT_STRING_BYTES = 32,
    LONGEST_ESCAPE_BYTES = sizeof "\\u001F" - 1,
};

static inline char *put_bytes(char *end, const char *bytes, size_t length) {
    return (char *)memcpy(end, bytes, length) + length;
}

static inline char *put_string(char *end, const char *string) {
    return put_bytes(end, string, strlen(string));
}

static char *put_line_break(char *end, int depth) {
    *end++ = '\n';
    return (char *)memset(end, ' ', (size_t)depth) + depth;
}

static inline char *put_punctuation(char *end, char mark, bool is_spaced) {
    end[0] = mark;
    end[1] = ' ';
    return end + (is_spaced ? 2 : 1);
}

static inline char *put_name(char *end, const char *name) {
    *end++ = '"';
    const char *limit = end + JSON_MAX_NAME_BYTES;
    end = stpcpy(end, name);
    assert(end <= limit);
    *end++ = '"';
    return end;
}

// A copy of a fixed size needs no call.
static inline char *put_key(char *end, const JsonKey *key) {
    return (char *)memcpy(end, key->quoted, sizeof key->quoted) + key->length;
}

static inline char *put_integer(char *end, int64_t value) {
    if (value < 0) {
        *end++ = '-';
    }
    uint64_t rest = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    for (uint64_t power = DECIMAL; rest >= power; power *= DECIMAL) {
        end++;
    }
    char *digit = end;
    for (; rest >= DECIMAL; rest /= DECIMAL) {
        *digit-- = (char)('0' + rest % DECIMAL);
    }
    *digit = (char)('0' + rest);
    return end + 1;
}

static inline char *put_quote(char *end) {
    *end = '"';
    return end + 1;
}

static char *put_escape(char *end, unsigned char byte) {
    static const char letters[ASCII_COUNT] = {
        ['"'] = '"',  ['\\'] = '\\', ['\b'] = 'b', ['\f'] = 'f',
        ['\n'] = 'n', ['\r'] = 'r',  ['\t'] = 't'};
    static const char hex_digits[] = "0123456789ABCDEF";
    if (letters[byte] != '\0') {
        return put_bytes(end, (char[]){'\\', letters[byte]}, 2);
    }
    end = put_string(end, "\\u00");
    return put_bytes(end, (char[]){hex_digits[byte / HEXADECIMAL], hex_digits[byte % HEXADECIMAL]},
                     2);
}

// The first character of `rest`, which needs an escape or is not ASCII. Takes it from `rest`.
static char *put_special(char *end, Text *rest) {
    const char *start = rest->start;
    const uint32_t character = text_take_character(rest);
    if (character < ASCII_COUNT) {
        return put_escape(end, (unsigned char)character);
    }
    return character == TEXT_BAD_CHARACTER ? put_string(end, "\uFFFD")
                                           : put_bytes(end, start, (size_t)(rest->start - start));
}

static inline bool is_plain(unsigned char byte) {
    // Letters come first, since they are most of all text.
    return (byte > '\\' && byte < ASCII_COUNT) || (byte >= ' ' && byte < '\\' && byte != '"');
}

// All that follows the opening quote.
static char *put_text(char *end, Text text) {
    const char *stop = text.start + text.length;
    for (const char *next = text.start; next < stop;) {
        if (is_plain((unsigned char)*next)) {
            *end++ = *next++;
        } else {
            Text rest = {next, (size_t)(stop - next)};
            end = put_special(end, &rest);
            next = rest.start;
        }
    }
    return put_quote(end);
}

// These two spare a call into the buffer for each value, of which `state` has hundreds.
static inline char *reserve(const JsonWriter *json, size_t more_bytes) {
    Buffer *output = json->output;
    const size_t bytes = VALUE_ROOM_BYTES + (size_t)json->depth + more_bytes;
    return output->length + bytes < output->capacity ? output->bytes + output->length
                                                     : buffer_reserve(output, bytes);
}

static inline void commit(const JsonWriter *json, char *end) {
    json->output->length = (size_t)(end - json->output->bytes);
    *end = '\0';
}

// What parts a member or an element from the one before it.
static inline char *put_separator(char *end, const JsonWriter *json) {
    const JsonLayout layout = json->layout;
    if (json->needs_comma) {
        end = put_punctuation(end, ',', layout == JSON_LAYOUT_SPACED);
    }
    return layout == JSON_LAYOUT_INDENTED && json->depth > 0 ? put_line_break(end, json->depth)
                                                             : end;
}

static inline char *put_colon(char *end, const JsonWriter *json) {
    return put_punctuation(end, ':', json->layout != JSON_LAYOUT_COMPACT);
}

// Writes all that comes before a value, and returns its place.
static inline char *begin_value(JsonWriter *json, const char *name, size_t more_bytes) {
    char *end = reserve(json, more_bytes);
    if (!json->is_named) {
        end = put_separator(end, json);
    }
    if (name != NULL) {
        end = put_colon(put_name(end, name), json);
    } else if (json->key != NULL) {
        end = put_colon(put_key(end, json->key), json);
        json->key = NULL;
    }
    json->needs_comma = true;
    json->is_named = false;
    return end;
}

static void begin_container(JsonWriter *json, const char *name, char bracket) {
    commit(json, put_punctuation(begin_value(json, name, 0), bracket, false));
    json->depth++;
    json->needs_comma = false;
}

static void end_container(JsonWriter *json, char bracket) {
    char *end = reserve(json, 0);
    json->depth--;
    if (json->layout == JSON_LAYOUT_INDENTED && json->needs_comma) {
        end = put_line_break(end, json->depth);
    }
    commit(json, put_punctuation(end, bracket, false));
    json->needs_comma = true;
}

void json_begin_object(JsonWriter *json, const char *name) {
    begin_container(json, name, '{');
}

void json_end_object(JsonWriter *json) {
    end_container(json, '}');
}

void json_begin_array(JsonWriter *json, const char *name) {
    begin_container(json, name, '[');
}

void json_end_array(JsonWriter *json) {
    end_container(json, ']');
}

void json_end_line(JsonWriter *json) {
    assert(json->depth == 0);
    commit(json, put_line_break(reserve(json, 0), 0));
    json->needs_comma = false;
}

void json_write_null(JsonWriter *json, const char *name) {
    commit(json, put_string(begin_value(json, name, 0), "null"));
}

void json_write_bool(JsonWriter *json, const char *name, bool value) {
    char *end = begin_value(json, name, 0);
    commit(json, value ? put_string(end, "true") : put_string(end, "false"));
}

void json_write_integer(JsonWriter *json, const char *name, int64_t value) {
    commit(json, put_integer(begin_value(json, name, 0), value));
}

void json_write_number(JsonWriter *json, const char *name, const char *digits) {
    json_write_raw(json, name, text_of(digits));
}

void json_write_raw(JsonWriter *json, const char *name, Text value) {
    commit(json, put_bytes(begin_value(json, name, value.length), value.start, value.length));
}

Buffer *json_begin_raw(JsonWriter *json, const char *name) {
    commit(json, begin_value(json, name, 0));
    return json->output;
}

void json_write_text(JsonWriter *json, const char *name, Text text) {
    commit(json,
           put_text(put_quote(begin_value(json, name, text.length * LONGEST_ESCAPE_BYTES)), text));
}

void json_write_string(JsonWriter *json, const char *name, const char *string) {
    if (string == NULL) {
        json_write_null(json, name);
        return;
    }
    // Most are one plain word, which is quicker to copy than to measure.
    char *end = put_quote(begin_value(json, name, SHORT_STRING_BYTES));
    size_t length = 0;
    for (; is_plain((unsigned char)string[length]) && length < SHORT_STRING_BYTES; length++) {
        end[length] = string[length];
    }
    if (string[length] == '\0') {
        commit(json, put_quote(end + length));
        return;
    }
    const Text rest = text_of(string + length);
    commit(json, end + length);
    commit(json, put_text(reserve(json, rest.length * LONGEST_ESCAPE_BYTES), rest));
}

void json_write_name(JsonWriter *json, Text name) {
    json_write_text(json, NULL, name);
    commit(json, put_colon(reserve(json, 0), json));
    json->is_named = true;
}

void json_write_key(JsonWriter *json, const JsonKey *key) {
    json->key = key;
}
