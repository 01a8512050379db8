#include "underheel/io/wake_pipe.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "underheel/base/array.h"

enum { DRAIN_BYTES = 256 };

WakePipe wake_pipe_open(void) {
    int ends[2];
    if (pipe(ends) != 0) {
        abort();
    }
    for (int i = 0; i < COUNT_OF(ends); i++) {
        fcntl(ends[i], F_SETFD, FD_CLOEXEC);
        fcntl(ends[i], F_SETFL, O_NONBLOCK);
    }
    return (WakePipe){.read_fd = ends[0], .write_fd = ends[1]};
}

// With both ends open, a reader never sees an end and a writer never gets SIGPIPE.
int wake_pipe_open_named(const char *path) {
    return mkfifo(path, S_IRUSR | S_IWUSR) == 0 || errno == EEXIST
               ? open(path, O_RDWR | O_NONBLOCK | O_CLOEXEC)
               : -1;
}

void wake_pipe_close(WakePipe ends) {
    close(ends.write_fd);
    close(ends.read_fd);
}

void wake_pipe_send(int write_fd, unsigned char byte) {
    const int error = errno;
    const ssize_t written = write(write_fd, &byte, 1);
    (void)written;
    errno = error;
}

bool wake_pipe_drain(int read_fd) {
    char bytes[DRAIN_BYTES];
    ssize_t got = read(read_fd, bytes, sizeof bytes);
    const bool had_any = got > 0;
    while (got == sizeof bytes) {
        got = read(read_fd, bytes, sizeof bytes);
    }
    return had_any;
}
