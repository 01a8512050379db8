#include "party/wake.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

// With both ends open, a reader never sees an end and a writer never gets SIGPIPE.
int wake_open(const Path *path) {
    return mkfifo(path->text, S_IRUSR | S_IWUSR) == 0 || errno == EEXIST
               ? open(path->text, O_RDWR | O_NONBLOCK | O_CLOEXEC)
               : -1;
}

void wake_send(int fifo) {
    const ssize_t written = write(fifo, "", 1);
    (void)written; // A full FIFO wakes its reader anyway.
}

void wake_clear(int fifo) {
    char bytes[512];
    while (read(fifo, bytes, sizeof bytes) == sizeof bytes) {
    }
}
