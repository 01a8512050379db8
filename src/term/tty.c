#include "term/tty.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "underheel/io/file.h"
#include "underheel/io/system.h"
#include "underheel/view/canvas.h"

enum {
    RESET_SIZE = 256,
    RESET_TIMEOUT_MS = 200,
    MOST_COLUMNS = 1024,
    MOST_ROWS = 512,
};

// Global, because a crash must be able to reach it.
static struct {
    int descriptor;
    struct termios found_modes;
    char reset[RESET_SIZE];
    size_t reset_length;
    volatile sig_atomic_t owes_reset;
    volatile sig_atomic_t is_taken;
} tty;

// Opened afresh, so that the shell's own descriptor does not stop blocking too.
static int open_device(const char *path) {
    return open(path, O_RDWR | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
}

static int open_standard_input(void) {
    const char *device = ttyname(STDIN_FILENO);
    const int descriptor = device != NULL ? open_device(device) : -1;
    // After su, the device belongs to another user.
    return descriptor >= 0 ? descriptor : fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0);
}

int tty_open(Problem *problem) {
    tty.descriptor = isatty(STDIN_FILENO) ? open_standard_input() : open_device("/dev/tty");
    if (tty.descriptor < 0) {
        problem_set(problem, 0, 0,
                    "there is no terminal to draw on; over SSH, connect with ssh -t");
    } else {
        (void)atexit(tty_restore);
    }
    return tty.descriptor;
}

void tty_close(void) {
    tty_restore();
    close(tty.descriptor);
}

Point tty_size(void) {
    const Point size = system_terminal_size(tty.descriptor);
    if (size.x == 0 || size.y == 0) {
        return (Point){SCREEN_COLUMNS, SCREEN_ROWS}; // A serial line does not know its size.
    }
    return (Point){int_min(size.x, MOST_COLUMNS), int_min(size.y, MOST_ROWS)};
}

// Each byte passes at once and unchanged, in both directions.
static struct termios made_raw(struct termios modes) {
    modes.c_iflag &= ~(tcflag_t)(BRKINT | ICRNL | IGNBRK | IGNCR | INLCR | ISTRIP | IXON | PARMRK);
    modes.c_oflag &= ~(tcflag_t)OPOST;
    modes.c_lflag &= ~(tcflag_t)(ECHO | ECHONL | ICANON | IEXTEN | ISIG);
    modes.c_cflag = (modes.c_cflag & ~(tcflag_t)(CSIZE | PARENB)) | CS8;
    modes.c_cc[VMIN] = 1;
    modes.c_cc[VTIME] = 0;
    return modes;
}

void tty_enter_raw_mode(Text reset) {
    tty.reset_length = reset.length < RESET_SIZE ? reset.length : RESET_SIZE;
    memcpy(tty.reset, reset.start, tty.reset_length);
    // A background job stops here, and so never mistakes the shell's modes for the usual ones.
    tcflow(tty.descriptor, TCOON);
    tcgetattr(tty.descriptor, &tty.found_modes);
    tty.is_taken = true;
    tty.owes_reset = true;
    const struct termios raw = made_raw(tty.found_modes);
    tcsetattr(tty.descriptor, TCSANOW, &raw);
}

void tty_send_reset(void) {
    if (!tty.owes_reset) {
        return;
    }
    tty.owes_reset = false;
    struct pollfd room = {.fd = tty.descriptor, .events = POLLOUT};
    if (poll(&room, 1, RESET_TIMEOUT_MS) == 0) {
        tcflush(tty.descriptor, TCOFLUSH); // Frames that nobody reads make way.
    }
    file_write_all(tty.descriptor, (Text){tty.reset, tty.reset_length});
}

void tty_restore(void) {
    if (tty.is_taken) {
        tty_send_reset();
        tcflush(tty.descriptor, TCIFLUSH);
        tcsetattr(tty.descriptor, TCSANOW, &tty.found_modes);
        tty.is_taken = false;
    }
}
