// Tiled's maps, tilesets and templates. Whether XML or JSON, each is read into the tree that its
// JSON has, so that the rest of the importer knows one shape.
#pragma once

#include <jansson.h>

#include "underheel/base/problem.h"
#include "underheel/base/text.h"

enum {
    TILED_MAX_BYTES = 16 << 20, // Of a map and the files that it names, together.
    TILED_MAX_FILES = 256,
};

// The documents of one map, which share its limits. Start from {0}.
typedef struct {
    json_t *by_path;
    size_t text_bytes;
    size_t tree_bytes;
} Documents;

void documents_free(Documents *documents);
// The tree lasts as long as the documents. NULL after a problem, which names no file.
json_t *documents_parse(Documents *documents, Text text, Problem *problem);
// The same for a file that another names. It must be a regular file. With NULL for `named_in` it is
// refused. A problem names the file in its message.
json_t *documents_load(Documents *documents, const char *named_in, Text name, Problem *problem);

// By how it begins.
bool tiled_is_document(Text text);

// Empty if the member is missing, or no string. It is cut off where it is already too long for a
// level, since one string may be used by thousands of objects.
Text tiled_text(const json_t *object, const char *key);
// Of a number, a truth value, or a string that holds one. Within what 34 bits can count.
double tiled_number(const json_t *object, const char *key, double fallback);
int64_t tiled_integer(const json_t *object, const char *key, int64_t fallback);
// Of a tile or an object. Tiled 1.9 calls it `class`, and other versions `type`.
Text tiled_class(const json_t *object);
// Its custom properties as an object of strings, with names in lower case. The tree keeps it.
json_t *tiled_properties(json_t *object);
