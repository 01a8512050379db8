#include "underheel/io/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_CHUNK_BYTES = 16384 };

bool file_problem(Problem *problem, const char *path, const char *action) {
    problem_set(problem, 0, 0, "cannot %s: %s", action, strerror(errno));
    return problem_in_file(problem, path);
}

// Stops once it has more than `most_bytes`. False with errno set.
static bool read_up_to(int descriptor, size_t most_bytes, Buffer *contents) {
    ssize_t got = 1;
    while (got != 0 && contents->length <= most_bytes) {
        got = read(descriptor, buffer_reserve(contents, READ_CHUNK_BYTES), READ_CHUNK_BYTES);
        if (got < 0 && errno != EINTR) {
            return false;
        }
        buffer_commit(contents, got > 0 ? (size_t)got : 0);
    }
    return true;
}

bool file_read(const char *path, size_t most_bytes, Buffer *contents, Problem *problem) {
    buffer_clear(contents);
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return file_problem(problem, path, "open it");
    }
    const bool was_read =
        read_up_to(descriptor, most_bytes, contents) || file_problem(problem, path, "read it");
    close(descriptor);
    if (was_read && contents->length > most_bytes) {
        problem_set(problem, 0, 0, "the file is larger than the limit of %zu bytes", most_bytes);
        return problem_in_file(problem, path);
    }
    return was_read;
}

bool file_write_all(int descriptor, Text text) {
    while (text.length > 0) {
        const ssize_t written = write(descriptor, text.start, text.length);
        if (written < 0 && errno != EINTR) {
            return false;
        }
        text = text_skip(text, written > 0 ? (size_t)written : 0);
    }
    return true;
}

bool file_replace(const char *path, Text contents, Problem *problem) {
    Buffer draft = {0};
    buffer_format(&draft, "%s.XXXXXX", path);
    const int descriptor = mkostemp(draft.bytes, O_CLOEXEC);
    const bool replaced = descriptor >= 0 && file_write_all(descriptor, contents) &&
                          fdatasync(descriptor) == 0 && rename(draft.bytes, path) == 0;
    if (!replaced) {
        file_problem(problem, path, "write it");
        unlink(draft.bytes);
    }
    if (descriptor >= 0) {
        close(descriptor);
    }
    buffer_free(&draft);
    return replaced;
}

bool file_make_folders(const char *path, Problem *problem) {
    Buffer folder = {0};
    buffer_format(&folder, "%s/", path);
    bool made = true;
    for (char *slash = strchr(folder.bytes + 1, '/'); made && slash != NULL;
         slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        made = mkdir(folder.bytes, S_IRWXU) == 0 || errno == EEXIST ||
               file_problem(problem, folder.bytes, "make the folder");
        *slash = '/';
    }
    buffer_free(&folder);
    return made;
}
