// Writing JSON piece by piece, byte for byte as jansson's compact form has it.
// A tree of a whole world would take many times the memory of its text.
#pragma once

#include <jansson.h>

#include "underheel/base/buffer.h"

void json_add_value(Buffer *text, const json_t *value);
// `string` is valid UTF-8.
void json_add_text(Buffer *text, Text string);
// Inside an open array or object: the comma, unless nothing is in it yet.
void json_add_separator(Buffer *text);
// Begins an object's next member. The name needs no escapes.
void json_add_name(Buffer *text, const char *name);
