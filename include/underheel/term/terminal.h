// The real terminal: wait on it, take what happened, show a frame. One can be open at a time.
#pragma once

#include "underheel/ui/session.h"

enum { TERMINAL_EXTRA_FDS_MAX = 5 };

typedef struct Terminal Terminal;

typedef enum {
    TERMINAL_KEY,         // `input` is a press, repeat or release.
    TERMINAL_DISTURBED,   // The player could not see or steer for a moment. `reason` says why.
    TERMINAL_CHANGED,     // In its capabilities, or in what it shows: draw again.
    TERMINAL_READABLE,    // `descriptor` is a watched one.
    TERMINAL_INTERRUPTED, // Ctrl-C.
    TERMINAL_HUNG_UP,
    TERMINAL_SIGNALLED,
} TerminalEventKind;

typedef struct {
    TerminalEventKind kind;
    Input input;
    const char *reason;
    int descriptor;
} TerminalEvent;

// NULL if there is no terminal, or it cannot show the game.
Terminal *terminal_open(Problem *problem);
void terminal_close(Terminal *terminal);
Capabilities terminal_capabilities(const Terminal *terminal);
// Columns in x, rows in y.
Point terminal_size(const Terminal *terminal);

// Sleeps until something happens or the deadline comes. Take every event before waiting again.
void terminal_wait(Terminal *terminal, int64_t deadline_ms, const int *extra_fds,
                   int extra_fd_count);
bool terminal_take_event(Terminal *terminal, TerminalEvent *event);
// Whether an Escape has come that may be the key, or the start of another. terminal_wait returns
// when that is settled.
bool terminal_holds_escape(const Terminal *terminal);

// False while the terminal is behind. terminal_wait returns when that changes.
bool terminal_is_ready(const Terminal *terminal);
void terminal_show(Terminal *terminal, const Canvas *canvas);
// Call it at each update. False if the link has gone silent: presses are then dropped until it is
// back, since they were made blind.
bool terminal_check_link(Terminal *terminal);
