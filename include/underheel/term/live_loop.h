// Driving something on the real terminal, in real time.
#pragma once

#include "underheel/io/report.h"
#include "underheel/term/terminal.h"

enum {
    LIVE_EXTRA_FDS_MAX = TERMINAL_EXTRA_FDS_MAX,
    // In a smaller window the client is paused, and a notice takes its place.
    LIVE_FEWEST_COLUMNS = 40,
    LIVE_FEWEST_ROWS = 12,
};

// What the loop drives. `context` is every function's first argument.
typedef struct {
    void *context;
    // Milliseconds between updates, or 0 while nothing moves. The loop then sleeps.
    int (*update_ms)(void *context);
    void (*update)(void *context);
    // A key's press, repeat or release. Ctrl-C, Ctrl-L and Ctrl-Z never get here.
    void (*input)(void *context, Input input, int64_t now_ms);
    // The canvas has the terminal's size, and holds the last frame.
    void (*draw)(void *context, Canvas *canvas);
    bool (*is_done)(void *context);

    // The rest may be NULL.
    // Called before the first frame, and again when the terminal turns out to do more.
    void (*set_capabilities)(void *context, Capabilities capabilities);
    // The player cannot see or steer: focus, size or link changed, or Ctrl-Z.
    void (*pause)(void *context, const char *reason);
    // For a client whose clock is shared with other processes. Called before each frame, and sets
    // when to be called at the latest, or CLOCK_NEVER while the player steers nothing. True if
    // there is more to show.
    bool (*keep_up)(void *context, int64_t *deadline_ms);
    // Asked at Ctrl-C. If it is false, the loop goes on.
    bool (*may_interrupt)(void *context);
    // Asked before each wait: other descriptors to wake for. Returns how many.
    int (*extra_fds)(void *context, int descriptors[LIVE_EXTRA_FDS_MAX]);
    // One of them can be read, or has ended.
    void (*readable)(void *context, int descriptor);
} LiveClient;

typedef enum {
    LIVE_END_DONE,        // The client said so.
    LIVE_END_INTERRUPTED, // Ctrl-C.
    LIVE_END_HUNG_UP,     // The terminal closed.
    LIVE_END_SIGNALLED,   // Such as by SIGTERM.
    LIVE_END_NO_TERMINAL, // It never began, and the problem says why.
} LiveEnd;

// Runs on the terminal of standard input, or else on /dev/tty.
// However it ends, even by a crash, the terminal is left as it was found.
LiveEnd live_run(const LiveClient *client, Problem *problem);
