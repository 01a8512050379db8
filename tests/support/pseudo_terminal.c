#include "pseudo_terminal.h"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utmp.h>

#include "cmocka_all.h"
#include "scratch.h"
#include "underheel/base/array.h"
#include "underheel/base/memory.h"
#include "underheel/io/clock.h"
#include "underheel/io/file.h"
#include "underheel/view/canvas.h"

enum {
    PATIENCE_MS = 30000,
    GLANCE_MS = 5,
    SLEEP_PROOF_MS = 300,
    READ_BYTES = 65536,
    KILLED_STATUS = 128,
};

static void run_command(const Pty *pty, const char *command) {
    const char *const unwanted[] = {"LC_ALL",        "LC_CTYPE",        "NO_COLOR",
                                    "XDG_DATA_HOME", "XDG_CONFIG_HOME", "UNDERHEEL_COMMAND"};
    for (int i = 0; i < COUNT_OF(unwanted); i++) {
        unsetenv(unwanted[i]);
    }
    for (int number = 1; number < NSIG; number++) {
        (void)signal(number, SIG_DFL);
    }
    setenv("HOME", pty->home, 1);
    setenv("TERM", "xterm-256color", 1);
    setenv("LANG", "C.UTF-8", 1);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    prctl(PR_SET_PDEATHSIG, SIGKILL); // A failed test leaves nothing running.
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(EXIT_FAILURE);
}

Pty *pty_start(const char *command) {
    Pty *pty = memory_zeroed(1, sizeof *pty);
    assert_int_equal(scratch_setup(&pty->home), 0);
    emulator_start(&pty->emulator, (Point){SCREEN_COLUMNS, SCREEN_ROWS});
    buffer_clear(&pty->received);

    const struct winsize size = {.ws_col = SCREEN_COLUMNS, .ws_row = SCREEN_ROWS};
    int slave = -1;
    assert_int_equal(openpty(&pty->master, &slave, NULL, NULL, &size), 0);
    tcgetattr(slave, &pty->first_modes);
    fcntl(pty->master, F_SETFD, FD_CLOEXEC);
    pty->process = fork();
    assert_true(pty->process >= 0);
    if (pty->process == 0) {
        login_tty(slave);
        run_command(pty, command);
    }
    close(slave);
    return pty;
}

void pty_free(Pty *pty) {
    if (!pty->has_exited) {
        kill(pty->process, SIGKILL);
        waitpid(pty->process, NULL, 0);
    }
    pty_hang_up(pty);
    scratch_teardown(&pty->home);
    emulator_free(&pty->emulator);
    buffer_free(&pty->received);
    free(pty);
}

void pty_type(Pty *pty, const char *keys) {
    assert_true(file_write_all(pty->master, text_of(keys)));
}

void pty_resize(Pty *pty, Point size) {
    // libvterm 0.1 cannot survive drawing for one size at a smaller one, so it starts afresh.
    emulator_free(&pty->emulator);
    emulator_start(&pty->emulator, (Point){int_max(size.x, 2), int_max(size.y, 2)});
    ioctl(pty->master, TIOCSWINSZ,
          &(struct winsize){.ws_col = (unsigned short)size.x, .ws_row = (unsigned short)size.y});
}

void pty_hang_up(Pty *pty) {
    if (pty->master >= 0) {
        close(pty->master);
    }
    pty->master = -1;
}

static bool receive(Pty *pty, int timeout_ms) {
    struct pollfd output = {.fd = pty->master, .events = POLLIN};
    if (poll(&output, 1, timeout_ms) <= 0) {
        return false;
    }
    const ssize_t got = read(pty->master, buffer_reserve(&pty->received, READ_BYTES), READ_BYTES);
    if (got <= 0) {
        poll(NULL, 0, timeout_ms); // The other end has closed.
        return false;
    }
    buffer_commit(&pty->received, (size_t)got);
    return true;
}

// A slow link's part ends before an escape sequence, so that no character is cut.
static Text take_arrived(Pty *pty) {
    Text waiting = text_skip(buffer_text(&pty->received), pty->shown_bytes);
    const int64_t now_ms = clock_now_ms();
    const size_t most_bytes =
        (size_t)((now_ms - pty->pumped_ms) * pty->bytes_per_second / MS_PER_SECOND);
    pty->pumped_ms = now_ms;
    if (pty->bytes_per_second > 0 && most_bytes < waiting.length) {
        const char *escape =
            memchr(waiting.start + most_bytes, '\033', waiting.length - most_bytes);
        waiting.length = escape != NULL ? (size_t)(escape - waiting.start) : waiting.length;
    }
    return waiting;
}

static void pump(Pty *pty) {
    pty->has_exited = pty->has_exited || waitpid(pty->process, &pty->wait_status, WNOHANG) > 0;
    for (bool more = receive(pty, GLANCE_MS); more;) {
        more = receive(pty, 0);
    }
    if (pty->link_is_down) {
        return;
    }
    Buffer answers = {0};
    const Text arrived = take_arrived(pty);
    emulator_feed(&pty->emulator, arrived, &answers);
    pty->shown_bytes += arrived.length;
    if (!pty->never_answers) {
        file_write_all(pty->master, buffer_text(&answers));
    }
    buffer_free(&answers);
}

const char *pty_screen(Pty *pty) {
    return emulator_text(&pty->emulator);
}

bool pty_shows(Pty *pty, const char *text) {
    return strstr(pty_screen(pty), text) != NULL;
}

long pty_number_after(Pty *pty, const char *label) {
    const char *found = strstr(pty_screen(pty), label);
    return found != NULL ? strtol(found + strlen(label), NULL, 10) : -1;
}

bool pty_has_received(const Pty *pty, const char *bytes) {
    return memmem(pty->received.bytes, pty->received.length, bytes, strlen(bytes)) != NULL;
}

void pty_idle(Pty *pty, int ms) {
    for (const int64_t end_ms = clock_now_ms() + ms; clock_now_ms() < end_ms;) {
        pump(pty);
    }
}

void pty_await(Pty *pty, PtyCondition *condition, const void *context, const char *what) {
    const int64_t end_ms = clock_now_ms() + PATIENCE_MS;
    while (!condition(pty, context)) {
        if (clock_now_ms() > end_ms) {
            (void)fputs(pty_screen(pty), stderr);
            fail_msg("waited in vain over: %s", what);
        }
        pump(pty);
    }
}

static bool shows(Pty *pty, const void *text) {
    return pty_shows(pty, text);
}

void pty_await_text(Pty *pty, const char *text) {
    pty_await(pty, shows, text, text);
}

static bool lacks(Pty *pty, const void *text) {
    return !pty_shows(pty, text);
}

void pty_await_no_text(Pty *pty, const char *text) {
    pty_await(pty, lacks, text, text);
}

void pty_await_effect(Pty *pty, const char *keys) {
    Buffer before = {0};
    buffer_add_string(&before, pty_screen(pty));
    pty_type(pty, keys);
    pty_await_no_text(pty, before.bytes);
    buffer_free(&before);
}

static bool is_selected(Pty *pty, const void *label) {
    for (const char *mark = strchr(pty_screen(pty), '>'); mark != NULL;
         mark = strchr(mark + 1, '>')) {
        if (strncmp(mark + 1 + strspn(mark + 1, " "), label, strlen(label)) == 0) {
            return true;
        }
    }
    // The same key twice would be taken for a held one, which stops at the end of a menu.
    pty_await_effect(pty, pty->menu_moves++ % 2 == 0 ? "\033[B" : "2");
    return false;
}

void pty_choose(Pty *pty, const char *label) {
    pty_await(pty, is_selected, label, label);
    pty_await_effect(pty, "\r");
}

// How often it has gone to sleep, or -1 if it is awake.
static long count_sleeps(const Pty *pty) {
    const char *label = "\nvoluntary_ctxt_switches:";
    Buffer path = {0};
    Buffer status = {0};
    Problem problem;
    buffer_format(&path, "/proc/%d/status", (int)pty->process);
    assert_true(file_read(path.bytes, READ_BYTES, &status, &problem));
    const char *count = strstr(status.bytes, label);
    const bool is_asleep = count != NULL && strstr(status.bytes, "(sleeping)") != NULL;
    const long sleeps = is_asleep ? strtol(count + strlen(label), NULL, 10) : -1;
    buffer_free(&path);
    buffer_free(&status);
    return sleeps;
}

static bool stays_asleep(Pty *pty, const void *context) {
    (void)context;
    const long sleeps = count_sleeps(pty);
    const size_t received_bytes = pty->received.length;
    for (int ms = 0; ms < SLEEP_PROOF_MS; ms += 10 * GLANCE_MS) {
        pty_idle(pty, 10 * GLANCE_MS);
        if (sleeps < 0 || count_sleeps(pty) != sleeps || pty->received.length != received_bytes) {
            return false;
        }
    }
    return true;
}

void pty_await_sleep(Pty *pty) {
    pty_await(pty, stays_asleep, NULL, "the program falling asleep");
}

static bool has_exited(Pty *pty, const void *context) {
    (void)context;
    return pty->has_exited;
}

int pty_await_exit(Pty *pty) {
    pty_await(pty, has_exited, NULL, "the program ending");
    return WIFEXITED(pty->wait_status) ? WEXITSTATUS(pty->wait_status)
                                       : KILLED_STATUS + WTERMSIG(pty->wait_status);
}

static void assert_undone(const Pty *pty, const char *setting, const char *undoing) {
    for (const char *set = strstr(pty->received.bytes, setting); set != NULL;) {
        const char *undone = strstr(set, undoing);
        set = strstr(set + 1, setting);
        if (undone == NULL || (set != NULL && set < undone)) {
            fail_msg("ESC %s was not undone", setting + 1);
        }
    }
}

void pty_assert_restored(Pty *pty) {
    struct termios modes;
    assert_int_equal(tcgetattr(pty->master, &modes), 0);
    assert_int_equal(modes.c_iflag, pty->first_modes.c_iflag);
    assert_int_equal(modes.c_oflag, pty->first_modes.c_oflag);
    assert_int_equal(modes.c_lflag, pty->first_modes.c_lflag);
    assert_false(pty->emulator.on_alternate_screen);
    assert_false(pty->emulator.cursor_is_hidden);
    assert_undone(pty, "\033[?1004h", "\033[?1004l");
    assert_undone(pty, "\033[?2004h", "\033[?2004l");
    assert_undone(pty, "\033[?2026h", "\033[?2026l");
    assert_undone(pty, "\033[>31u", "\033[<u");
}
