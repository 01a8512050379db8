#include "store/field_values.h"

#include <string.h>

enum { HEX_DIGITS = 16 };

static bool read_bits(Text text, uint64_t *bits) {
    for (size_t i = 0; i < text.length; i++) {
        const char digit = text.start[i];
        const bool is_letter = digit >= 'a' && digit <= 'f';
        if (!is_letter && (digit < '0' || digit > '9')) {
            return false;
        }
        *bits = *bits * HEXADECIMAL + (uint64_t)(is_letter ? digit - 'a' + DECIMAL : digit - '0');
    }
    return text.length == HEX_DIGITS;
}

// -1 if there is none.
static int find_kind(const Vocabulary *names, Text name) {
    for (int kind = 0; kind < names->count; kind++) {
        const char *known = names->name_of(kind);
        if (known != NULL && strncmp(known, name.start, name.length) == 0 &&
            strlen(known) == name.length) {
            return kind;
        }
    }
    return -1;
}

static bool put_if(bool is_good, const Field *field, char *record, int64_t value) {
    if (is_good) {
        field_put(field, record, value);
    }
    return is_good;
}

bool field_read_bool(const Field *field, char *record, bool value) {
    return put_if(field->type == FIELD_BOOL, field, record, value);
}

bool field_read_integer(const Field *field, char *record, int64_t value) {
    const bool is_number = field->type == FIELD_INT || field->type == FIELD_LONG;
    return put_if(is_number && value >= field->lowest && value <= field->highest, field, record,
                  value);
}

bool field_read_string(const Field *field, char *record, Text string) {
    if (field->type == FIELD_BITS) {
        uint64_t bits = 0;
        const bool is_good = read_bits(string, &bits);
        return put_if(is_good, field, record, (int64_t)bits);
    }
    if (field->type == FIELD_KIND) {
        const int kind = find_kind(field->names, string);
        return put_if(kind >= 0, field, record, kind);
    }
    if (field->type != FIELD_TEXT || string.length >= field->size) {
        return false;
    }
    text_copy_printable(record + field->offset, field->size, string);
    return true;
}

bool field_read_member(const Field *field, char *record, Text name) {
    const int kind = find_kind(field->names, name);
    if (kind >= 0) {
        bit_set_add((void *)(record + field->offset), (unsigned)kind);
    }
    return kind >= 0;
}
