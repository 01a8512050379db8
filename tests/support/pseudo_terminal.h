// A program on a real pseudo-terminal, with an emulator at the other end.
// Every wait fails the test, and prints the screen, if it runs out of patience.
#pragma once

#include <sys/types.h>
#include <termios.h>

#include "terminal_emulator.h"

typedef struct {
    pid_t process;
    int master;
    struct termios first_modes;
    void *home; // A scratch folder's path.
    Emulator emulator;
    Buffer received;      // All that the program has sent.
    size_t shown_bytes;   // Of those, the ones that have reached the emulator.
    bool link_is_down;    // Output is still read, as sshd would, but waits for the link.
    int bytes_per_second; // That reach the emulator, or 0 for no limit.
    int64_t pumped_ms;
    bool never_answers;
    int menu_moves;
    bool has_exited;
    int wait_status;
} Pty;

typedef bool PtyCondition(Pty *pty, const void *context);

// Runs a shell command at 80x24, in a UTF-8 xterm and an empty home. Use exec in it to have the
// program itself as `process`.
Pty *pty_start(const char *command);
// Kills the program if it is still there.
void pty_free(Pty *pty);

void pty_type(Pty *pty, const char *keys);
void pty_resize(Pty *pty, Point size);
// Closes the terminal, as a dropped connection does.
void pty_hang_up(Pty *pty);

const char *pty_screen(Pty *pty);
bool pty_shows(Pty *pty, const char *text);
// The number that follows `label` on the screen, or -1.
long pty_number_after(Pty *pty, const char *label);
bool pty_has_received(const Pty *pty, const char *bytes);

// Keeps the terminal going for that long. Only for showing that something does not happen.
void pty_idle(Pty *pty, int ms);
void pty_await(Pty *pty, PtyCondition *condition, const void *context, const char *what);
void pty_await_text(Pty *pty, const char *text);
void pty_await_no_text(Pty *pty, const char *text);
// Types the keys, and waits for the screen's text to change.
void pty_await_effect(Pty *pty, const char *keys);
// Until the program has neither woken nor sent anything for a while.
void pty_await_sleep(Pty *pty);
// Its exit status, or as in a shell, 128 plus the signal that killed it.
int pty_await_exit(Pty *pty);

// Moves down the game's menu to this item, and presses Enter.
void pty_choose(Pty *pty, const char *label);

// Fails the test unless the terminal's modes are as they were at the start.
void pty_assert_restored(Pty *pty);
