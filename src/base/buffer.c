#include "underheel/base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "underheel/base/memory.h"

enum { LEAST_CAPACITY = 32, MOST_SMALL_CAPACITY = 1024 };

void buffer_free(Buffer *buffer) {
    free(buffer->bytes);
    *buffer = (Buffer){0};
}

void buffer_clear(Buffer *buffer) {
    buffer->length = 0;
    buffer_add_string(buffer, "");
}

Text buffer_text(const Buffer *buffer) {
    return (Text){buffer->bytes != NULL ? buffer->bytes : "", buffer->length};
}

// Small ones are powers of two, since the allocator holds on to freed blocks of every small size.
static size_t next_capacity(size_t capacity, size_t needed) {
    capacity = capacity > 0 ? 2 * capacity : LEAST_CAPACITY;
    while (capacity < needed && capacity < MOST_SMALL_CAPACITY) {
        capacity *= 2;
    }
    return capacity > needed ? capacity : needed;
}

char *buffer_reserve(Buffer *buffer, size_t bytes) {
    const size_t needed = buffer->length + bytes + 1;
    if (buffer->bytes == NULL || needed > buffer->capacity) {
        buffer->capacity = next_capacity(buffer->capacity, needed);
        buffer->bytes = memory_resize(buffer->bytes, buffer->capacity);
    }
    return buffer->bytes + buffer->length;
}

void buffer_commit(Buffer *buffer, size_t bytes) {
    buffer->length += bytes;
    buffer->bytes[buffer->length] = '\0';
}

void buffer_add(Buffer *buffer, Text text) {
    memcpy(buffer_reserve(buffer, text.length), text.start, text.length);
    buffer_commit(buffer, text.length);
}

void buffer_add_string(Buffer *buffer, const char *string) {
    buffer_add(buffer, text_of(string));
}

void buffer_add_printable(Buffer *buffer, Text text) {
    char *end = buffer_reserve(buffer, text.length);
    text_copy_printable(end, text.length + 1, text);
    buffer_commit(buffer, strlen(end));
}

void buffer_add_character(Buffer *buffer, uint32_t character) {
    utf8proc_uint8_t *end = (utf8proc_uint8_t *)buffer_reserve(buffer, LONGEST_CHARACTER_BYTES);
    buffer_commit(buffer, (size_t)utf8proc_encode_char((utf8proc_int32_t)character, end));
}

void buffer_format(Buffer *buffer, const char *format, ...) {
    // A try that does not fit learns the length, so a second one does.
    size_t length = 0;
    size_t room = 0;
    do {
        char *end = buffer_reserve(buffer, length);
        room = buffer->capacity - buffer->length;
        va_list arguments;
        va_start(arguments, format);
        length = (size_t)vsnprintf(end, room, format, arguments);
        va_end(arguments);
    } while (length >= room);
    buffer_commit(buffer, length);
}
