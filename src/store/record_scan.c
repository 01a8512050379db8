#include "store/record_scan.h"

#include <string.h>

#include "store/field_values.h"
#include "underheel/store/upgrade.h"

static bool take_string(Text *rest, Text *string) {
    if (!text_take_prefix(rest, "\"") || !text_take_part(rest, '"', string)) {
        return false;
    }
    bool is_ascii = true;
    for (size_t i = 0; i < string->length; i++) {
        const unsigned char byte = (unsigned char)string->start[i];
        if (byte < ' ' || byte == '\\') {
            return false;
        }
        is_ascii &= byte <= LAST_ASCII;
    }
    return is_ascii || text_is_utf8(*string);
}

// No record that is worth scanning has a negative number.
static bool take_integer(Text *rest, int64_t *value) {
    Text digits = {rest->start, 0};
    while (digits.length < rest->length && digits.start[digits.length] >= '0' &&
           digits.start[digits.length] <= '9') {
        digits.length++;
    }
    *rest = text_skip(*rest, digits.length);
    return text_to_integer(digits, value) && (digits.start[0] != '0' || digits.length == 1);
}

static bool take_set(const Field *field, char *record, Text *rest) {
    memset(record + field->offset, 0, field->size);
    if (text_take_prefix(rest, "[]")) {
        return true;
    }
    bool is_good = text_take_prefix(rest, "[");
    do {
        Text name;
        is_good = is_good && take_string(rest, &name) && field_read_member(field, record, name);
    } while (is_good && text_take_prefix(rest, ","));
    return is_good && text_take_prefix(rest, "]");
}

// NOLINTBEGIN(misc-no-recursion): records nest only as deep as their tables.
static bool take_members(const Field *fields, char *record, Text *rest);

static bool take_value(const Field *field, char *record, Text *rest) {
    Text string;
    int64_t value = 0;
    switch (field->type) {
    case FIELD_RECORD:
        return text_take_prefix(rest, "{") &&
               take_members(field->members, record + field->offset, rest);
    case FIELD_SET:
        return take_set(field, record, rest);
    case FIELD_BOOL:
        value = text_take_prefix(rest, "true");
        return (value != 0 || text_take_prefix(rest, "false")) &&
               field_read_bool(field, record, value != 0);
    case FIELD_INT:
    case FIELD_LONG:
        return take_integer(rest, &value) && field_read_integer(field, record, value);
    default:
        return take_string(rest, &string) && field_read_string(field, record, string);
    }
}

// With the brace that closes them.
static bool take_members(const Field *fields, char *record, Text *rest) {
    for (const Field *field = fields; field->name != NULL; field++) {
        if ((field > fields && !text_take_prefix(rest, ",")) || !text_take_prefix(rest, "\"") ||
            !text_take_prefix(rest, field->name) || !text_take_prefix(rest, "\":") ||
            !take_value(field, record, rest)) {
            return false;
        }
    }
    return text_take_prefix(rest, "}");
}
// NOLINTEND(misc-no-recursion)

bool record_scan(const Field *fields, void *record, Text *rest) {
    int64_t format = 0;
    return text_take_prefix(rest, "{\"format\":") && take_integer(rest, &format) &&
           format == SAVE_FORMAT && text_take_prefix(rest, ",") &&
           take_members(fields, record, rest);
}
