#include "server/key_reader.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "underheel/io/file.h"
#include "underheel/io/report.h"

enum { POLL_MS = 250 };

// All zero if the file is missing.
static struct stat status_of(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? status : (struct stat){0};
}

static bool is_same_version(const struct stat *a, const struct stat *b) {
    return a->st_ino == b->st_ino && a->st_size == b->st_size &&
           memcmp(&a->st_ctim, &b->st_ctim, sizeof a->st_ctim) == 0;
}

// A message is its length, and then its bytes.
static bool send_keys(int pipe, const Buffer *admitted) {
    return file_write_all(pipe, (Text){(const char *)&admitted->length, sizeof admitted->length}) &&
           file_write_all(pipe, buffer_text(admitted));
}

// Until the server closes its end. A new version must last for two looks, so that a file caught
// half saved revokes nobody.
static void follow(int pipe, const char *path, AdmittedKeys *list, struct stat as_read) {
    struct stat before = as_read;
    while (poll(&(struct pollfd){.fd = pipe}, 1, POLL_MS) <= 0) {
        const struct stat now = status_of(path);
        const bool has_expiry = list->next_expiry != 0 && time(NULL) > list->next_expiry;
        if (is_same_version(&now, &before) && (has_expiry || !is_same_version(&now, &as_read))) {
            Problem problem;
            as_read = now;
            if (!key_list_read(list, path, &problem)) {
                report_problem(&problem);
            }
            if (!send_keys(pipe, &list->admitted)) {
                return;
            }
        }
        before = now;
    }
}

bool key_reader_start(KeyReader *reader, const char *path, AdmittedKeys *first, Problem *problem) {
    const struct stat as_read = status_of(path);
    if (!key_list_read(first, path, problem)) {
        return false;
    }
    if (!S_ISREG(as_read.st_mode)) {
        return true;
    }
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) {
        return file_problem(problem, path, "follow its changes");
    }
    *reader = (KeyReader){.process = fork(), .pipe = ends[0]};
    if (reader->process == 0) {
        setsid(); // Ctrl-C is for the server.
        (void)signal(SIGPIPE, SIG_IGN);
        close(ends[0]);
        follow(ends[1], path, first, as_read);
        _exit(EXIT_STATUS_FINE);
    }
    close(ends[1]);
    return reader->process > 0 || file_problem(problem, path, "follow its changes");
}

bool key_reader_take(const KeyReader *reader, Buffer *admitted) {
    size_t length = 0;
    ssize_t got = read(reader->pipe, &length, sizeof length);
    buffer_clear(admitted);
    while (got > 0 && admitted->length < length) {
        const size_t wanted = length - admitted->length;
        got = read(reader->pipe, buffer_reserve(admitted, wanted), wanted);
        buffer_commit(admitted, got > 0 ? (size_t)got : 0);
    }
    return got > 0;
}

void key_reader_stop(KeyReader *reader) {
    if (reader->pipe >= 0) {
        close(reader->pipe);
    }
    if (reader->process > 0) {
        waitpid(reader->process, NULL, 0);
    }
    *reader = (KeyReader){.pipe = -1};
}
