#include "underheel/io/path.h"

#include <string.h>

#include "underheel/base/buffer.h"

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

const char *path_name(const char *path) {
    return path + text_through_last(text_of(path), '/').length;
}

bool path_has_suffix(const char *path, const char *suffix) {
    const char *dot = strrchr(path, '.');
    return dot != NULL && text_is(text_of(dot), suffix);
}
