// Noticing that a file has changed, however it was edited or replaced.
#pragma once

#include <stdbool.h>
#include <sys/stat.h>

enum { FILE_WATCH_POLL_MS = 250 };

// A status is all zero while the file is missing.
typedef struct {
    const char *path;
    struct stat as_read;
    struct stat as_last_seen;
} FileWatch;

// Call it before first reading the file. `path` must outlast the watch.
FileWatch file_watch_start(const char *path);
// Call it every FILE_WATCH_POLL_MS. True when the file should be read again, because it has changed
// or `is_stale`. A version must last for two looks, so that none is read half saved.
bool file_watch_is_due(FileWatch *watch, bool is_stale);
