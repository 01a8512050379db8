// Waking another process, through a FIFO. Nothing here waits, whatever state that process is in.
#pragma once

#include "underheel/store/store.h"

// Makes the FIFO if need be. The descriptor serves both to wake and to wait. -1 with errno set.
int wake_open(const Path *path);
void wake_send(int fifo);
// Takes all that has been sent.
void wake_clear(int fifo);
