// How a thread or a signal handler wakes another's poll. Neither end ever blocks.
#pragma once

#include <stdbool.h>

typedef struct {
    int read_fd;
    int write_fd;
} WakePipe;

// Aborts if the process has no descriptors left.
WakePipe wake_pipe_open(void);
void wake_pipe_close(WakePipe ends);
// Safe in a signal handler. With a full pipe the byte is lost, but the reader wakes anyway.
void wake_pipe_send(int write_fd, unsigned char byte);
// Empties it. False if it was empty.
bool wake_pipe_drain(int read_fd);
