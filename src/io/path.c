#include "underheel/io/path.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "underheel/base/buffer.h"
#include "underheel/base/geometry.h"

Path path_of(const char *format, ...) {
    Path path;
    va_list arguments;
    va_start(arguments, format);
    if (vsnprintf(path.text, sizeof path.text, format, arguments) >= (int)sizeof path.text) {
        memset(path.text, '?', sizeof path.text - 1);
    }
    va_end(arguments);
    return path;
}

char *path_beside(const char *file, Text name) {
    const bool is_absolute = name.length > 0 && name.start[0] == '/';
    const char *slash = file != NULL && !is_absolute ? strrchr(file, '/') : NULL;
    Buffer path = {0};
    if (slash != NULL) {
        buffer_add(&path, (Text){file, (size_t)(slash + 1 - file)});
    }
    buffer_add(&path, name);
    return path.bytes;
}

static char *real_path_of(Text path) {
    char *string = text_duplicate(path.length > 0 ? path : text_of("."));
    char *real = realpath(string, NULL);
    free(string);
    return real;
}

char *path_resolve(const char *path) {
    Text existing = text_of(path);
    char *real = real_path_of(existing);
    while (real == NULL && existing.length > 0) {
        existing = text_through_last((Text){path, existing.length - 1}, '/');
        real = real_path_of(existing);
    }
    const char *rest = path + existing.length;
    const bool needs_slash = real != NULL && strcmp(real, "/") != 0 && rest[0] != '\0';
    Buffer whole = {0};
    buffer_format(&whole, "%s%s%s", real != NULL ? real : "", needs_slash ? "/" : "", rest);
    free(real);
    return whole.bytes;
}

const char *path_name(const char *path) {
    return path + text_through_last(text_of(path), '/').length;
}

Path path_folder(const char *path) {
    const int length = (int)(path_name(path) - path);
    return length > 0 ? path_of("%.*s", int_max(length - 1, 1), path) : path_of(".");
}

bool path_has_suffix(const char *path, const char *suffix) {
    const char *dot = strrchr(path, '.');
    return dot != NULL && text_is(text_of(dot), suffix);
}
