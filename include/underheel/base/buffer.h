// Bytes that grow as they are written. Start from {0}.
#pragma once

#include "underheel/base/text.h"

typedef struct {
    char *bytes; // Followed by a NUL, once anything has been added.
    size_t length;
    size_t capacity;
} Buffer;

void buffer_free(Buffer *buffer);
// Empties it, and keeps its memory.
void buffer_clear(Buffer *buffer);
Text buffer_text(const Buffer *buffer);

// Room for `bytes` more. Write there, then say with buffer_commit how many were used.
char *buffer_reserve(Buffer *buffer, size_t bytes);
void buffer_commit(Buffer *buffer, size_t bytes);

void buffer_add(Buffer *buffer, Text text);
void buffer_add_string(Buffer *buffer, const char *string);
// With '?' for any character that is not printable.
void buffer_add_printable(Buffer *buffer, Text text);
// As UTF-8.
void buffer_add_character(Buffer *buffer, uint32_t character);
void buffer_format(Buffer *buffer, const char *format, ...) __attribute__((format(printf, 2, 3)));
