// JSON as text. A tree takes many times the memory of its text, so it is written piece by piece,
// byte for byte as jansson's compact form has it, and counted before it is parsed.
#pragma once

#include <jansson.h>

#include "underheel/base/buffer.h"
#include "underheel/base/problem.h"

// An object or a list. NULL if the text is not one, or holds over `most_values` values in all.
json_t *json_parse(Text text, size_t most_values, Problem *problem);

void json_add_value(Buffer *text, const json_t *value);
// `string` is valid UTF-8.
void json_add_text(Buffer *text, Text string);
// Inside an open array or object: the comma, unless nothing is in it yet.
void json_add_separator(Buffer *text);
// Begins an object's next member. The name needs no escapes.
void json_add_name(Buffer *text, const char *name);
