// Checking a stored value against its field, and putting it in the record that holds the field.
#pragma once

#include "underheel/game/state/fields.h"

// Each is false if the field is of another type, or cannot have the value.
bool field_read_bool(const Field *field, char *record, bool value);
bool field_read_integer(const Field *field, char *record, int64_t value);
// Text, bits in hexadecimal, or the name of a kind.
bool field_read_string(const Field *field, char *record, Text string);
// Adds to a set. False if nothing has that name.
bool field_read_member(const Field *field, char *record, Text name);
