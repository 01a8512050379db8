#include "server/file_watch.h"

#include <string.h>

static struct stat status_of(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? status : (struct stat){0};
}

static bool is_same_version(const struct stat *a, const struct stat *b) {
    return a->st_ino == b->st_ino && a->st_size == b->st_size &&
           memcmp(&a->st_ctim, &b->st_ctim, sizeof a->st_ctim) == 0;
}

FileWatch file_watch_start(const char *path) {
    const struct stat status = status_of(path);
    return (FileWatch){.path = path, .as_read = status, .as_last_seen = status};
}

bool file_watch_is_due(FileWatch *watch, bool is_stale) {
    const struct stat now = status_of(watch->path);
    const bool is_due = is_same_version(&now, &watch->as_last_seen) &&
                        (is_stale || !is_same_version(&now, &watch->as_read));
    watch->as_last_seen = now;
    if (is_due) {
        watch->as_read = now;
    }
    return is_due;
}
