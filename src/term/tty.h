// The process's one terminal device, which is left as it was found.
#pragma once

#include "underheel/base/geometry.h"
#include "underheel/base/problem.h"
#include "underheel/base/text.h"

// The terminal on standard input, or else /dev/tty. Returns its descriptor, or -1.
int tty_open(Problem *problem);
void tty_close(void);
// Columns in x, rows in y.
Point tty_size(void);

// Switches to raw input, and notes the bytes that will undo the modes that the caller sets.
void tty_enter_raw_mode(Text reset);
// Sends those bytes, once.
void tty_send_reset(void);
// Undoes tty_enter_raw_mode, and drops unread input. Safe to repeat, and inside a signal handler.
void tty_restore(void);
