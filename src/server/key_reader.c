#include "server/key_reader.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "server/file_watch.h"
#include "underheel/io/file.h"
#include "underheel/io/report.h"

// A message is its length, and then its bytes.
static bool send_keys(int pipe, const Buffer *admitted) {
    return file_write_all(pipe, (Text){(const char *)&admitted->length, sizeof admitted->length}) &&
           file_write_all(pipe, buffer_text(admitted));
}

// Until the server closes its end.
static void follow(int pipe, FileWatch watch, AdmittedKeys *list) {
    while (poll(&(struct pollfd){.fd = pipe}, 1, FILE_WATCH_POLL_MS) <= 0) {
        if (file_watch_is_due(&watch, key_list_has_lapsed(list))) {
            Problem problem;
            if (!key_list_read(list, watch.path, &problem)) {
                report_problem(&problem);
            }
            if (!send_keys(pipe, &list->admitted)) {
                return;
            }
        }
    }
}

bool key_reader_start(KeyReader *reader, const char *path, AdmittedKeys *first, Problem *problem) {
    const FileWatch watch = file_watch_start(path);
    if (!key_list_read(first, path, problem)) {
        return false;
    }
    if (!S_ISREG(watch.as_read.st_mode)) {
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
        follow(ends[1], watch, first);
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
