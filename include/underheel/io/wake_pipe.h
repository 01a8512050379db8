// How a thread or a signal handler wakes another's poll. Neither end ever blocks.
#pragma once

#include <stdbool.h>

typedef struct {
    int read_fd;
    int write_fd;
} WakePipe;

// Aborts if the process has no descriptors left.
WakePipe wake_pipe_open(void);
// For waking another process: a FIFO, which it makes if need be. The descriptor is both ends.
// -1 with errno set.
int wake_pipe_open_named(const char *path);
void wake_pipe_close(WakePipe ends);
// Safe in a signal handler. With a full pipe the byte is lost, but the reader wakes anyway.
void wake_pipe_send(int write_fd, unsigned char byte);
// Empties it. False if it was empty.
bool wake_pipe_drain(int read_fd);
