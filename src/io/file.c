#include "underheel/io/file.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_CHUNK_BYTES = 16384, MOST_OPEN_FOLDERS = 8 };

bool file_problem(Problem *problem, const char *path, const char *action) {
    const int error = errno;
    problem_set(problem, 0, 0, "cannot %s: %s", action, strerror(error));
    problem_in_file(problem, path);
    errno = error;
    return false;
}

bool file_lacked_room(void) {
    return errno == ENOSPC || errno == EDQUOT;
}

bool file_read_up_to(int descriptor, size_t most_bytes, Buffer *contents) {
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
        file_read_up_to(descriptor, most_bytes, contents) || file_problem(problem, path, "read it");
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

static bool write_and_close(int descriptor, const char *path, Text contents, Problem *problem) {
    const bool written =
        (file_write_all(descriptor, contents) &&
         ftruncate(descriptor, (off_t)contents.length) == 0 && fdatasync(descriptor) == 0) ||
        file_problem(problem, path, "write it");
    close(descriptor);
    return written;
}

bool file_write(const char *path, Text contents, Problem *problem) {
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, S_IRUSR | S_IWUSR);
    return descriptor >= 0 ? write_and_close(descriptor, path, contents, problem)
                           : file_problem(problem, path, "write it");
}

bool file_append(const char *path, Text contents, Problem *problem) {
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (descriptor < 0) {
        return file_problem(problem, path, "write it");
    }
    const off_t old_bytes = lseek(descriptor, 0, SEEK_END);
    const bool written = (file_write_all(descriptor, contents) && fdatasync(descriptor) == 0) ||
                         file_problem(problem, path, "write it");
    if (!written && ftruncate(descriptor, old_bytes) != 0) {
        file_problem(problem, path, "restore it");
    }
    close(descriptor);
    file_sync_name(path);
    return written;
}

bool file_overwrite(const char *path, Text contents, Problem *problem) {
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (descriptor < 0) {
        return file_problem(problem, path, "write it");
    }
    // The part that makes the file longer goes first, since only that can lack room.
    const off_t old_bytes = lseek(descriptor, 0, SEEK_END);
    if (old_bytes >= 0 && (size_t)old_bytes < contents.length &&
        !file_write_all(descriptor, text_skip(contents, (size_t)old_bytes))) {
        file_problem(problem, path, "write it");
        if (ftruncate(descriptor, old_bytes) != 0) {
            file_problem(problem, path, "restore it");
        }
        close(descriptor);
        return false;
    }
    lseek(descriptor, 0, SEEK_SET);
    return write_and_close(descriptor, path, contents, problem);
}

// The change has been made either way, and not every file system can sync a folder.
void file_sync_name(const char *path) {
    Buffer copy = {0};
    buffer_add_string(&copy, path);
    const int folder = open(dirname(copy.bytes), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    buffer_free(&copy);
}

bool file_rename(const char *from, const char *to, Problem *problem) {
    if (rename(from, to) != 0) {
        return file_problem(problem, to, "write it");
    }
    file_sync_name(to);
    return true;
}

bool file_replace(const char *path, Text contents, Problem *problem) {
    Buffer temporary = {0};
    buffer_format(&temporary, "%s.%d", path, (int)getpid());
    const bool replaced = file_write(temporary.bytes, contents, problem) &&
                          file_rename(temporary.bytes, path, problem);
    if (!replaced) {
        const int error = errno;
        problem_in_file(problem, path);
        unlink(temporary.bytes);
        errno = error;
    }
    buffer_free(&temporary);
    return replaced;
}

void file_rename_damaged(const char *path) {
    Buffer aside = {0};
    int number = 0;
    do {
        buffer_clear(&aside);
        buffer_format(&aside, "%s.damaged-%d", path, ++number);
    } while (access(aside.bytes, F_OK) == 0);
    Problem ignored;
    file_rename(path, aside.bytes, &ignored);
    buffer_free(&aside);
}

bool file_make_folders(const char *path, Problem *problem) {
    Buffer folder = {0};
    buffer_format(&folder, "%s/", path);
    bool made = true;
    for (char *slash = strchr(folder.bytes + 1, '/'); made && slash != NULL;
         slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(folder.bytes, S_IRWXU) == 0) {
            file_sync_name(folder.bytes);
        } else {
            made = errno == EEXIST || file_problem(problem, folder.bytes, "make the folder");
        }
        *slash = '/';
    }
    buffer_free(&folder);
    return made;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status;
    (void)type;
    (void)place;
    return remove(path);
}

bool file_remove_folder(const char *path, Problem *problem) {
    if (nftw(path, remove_entry, MOST_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) != 0) {
        return file_problem(problem, path, "delete it");
    }
    file_sync_name(path);
    return true;
}
