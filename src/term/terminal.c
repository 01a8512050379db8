#include "underheel/term/terminal.h"

#include <poll.h>
#include <signal.h>
#include <stdlib.h>

#include "term/display.h"
#include "term/environment.h"
#include "term/keyboard_reader.h"
#include "term/signals.h"
#include "term/tty.h"
#include "underheel/base/memory.h"
#include "underheel/io/clock.h"
#include "underheel/io/system.h"

enum {
    KITTY_REPORTS_RELEASES = 2,
    // Without this flag a held letter repeats as plain text, like a fresh press.
    KITTY_REPORTS_ALL_KEYS = 8,
    LAST_ANSWERS_TIMEOUT_MS = 1000,
    LOST_ANSWER_MS = 1000,
};

enum { POLL_DEVICE, POLL_SIGNALS, POLL_WATCHES };

struct Terminal {
    Display display;
    Capabilities capabilities;
    Point size;
    int job_signal; // SIGTSTP or SIGCONT, to act on once the caller has paused.
    bool link_is_lost;
    int64_t unanswered_key_ms; // The first key since answers stopped, or CLOCK_NEVER.
    struct pollfd polls[POLL_WATCHES + TERMINAL_EXTRA_FDS_MAX];
    int poll_count;
    KeyboardReader keyboard;
};

static void enter(Terminal *terminal) {
    display_enter(&terminal->display);
    terminal->size = tty_size();
    terminal->link_is_lost = false;
    terminal->unanswered_key_ms = CLOCK_NEVER;
}

// A terminal that has never answered may only be slow with its first answer, or may never give one.
static int64_t last_answer_deadline_ms(const Pacer *pacer, int64_t left_ms) {
    if (!pacer->answers) {
        return pacer->probes[0].sent_ms + LAST_ANSWERS_TIMEOUT_MS;
    }
    return clock_later(left_ms, pacer->answered_ms) + pacer->lag_ms + LAST_ANSWERS_TIMEOUT_MS;
}

static void drop_input_until_answered(KeyboardReader *keyboard, Pacer *pacer) {
    struct pollfd device = {.fd = keyboard->descriptor, .events = POLLIN};
    const int64_t left_ms = clock_now_ms();
    while (pacer->probe_count > 0 && !keyboard->has_ended) {
        const int64_t deadline_ms = last_answer_deadline_ms(pacer, left_ms);
        Input input;
        if (keyboard_reader_take(keyboard, &input)) {
            if (input.kind == INPUT_STATUS_ANSWER) {
                pacer_take_answer(pacer, clock_now_ms());
            }
        } else if (clock_now_ms() >= deadline_ms) {
            return;
        } else if (poll(&device, 1, clock_ms_until(deadline_ms)) > 0) {
            keyboard_reader_read(keyboard);
        }
    }
}

// Until the reset reaches it, the terminal goes on sending releases, focus reports and answers,
// which would be typed into the shell. The answer to a probe sent after it comes last of all.
static void leave(Terminal *terminal) {
    Display *display = &terminal->display;
    tty_send_reset();
    buffer_clear(&display->unsent);
    pacer_add_probe(&display->pacer, clock_now_ms(), &display->unsent);
    display_flush(display, clock_now_ms());
    drop_input_until_answered(&terminal->keyboard, &display->pacer);
    tty_restore();
}

Terminal *terminal_open(Problem *problem) {
    const int descriptor = tty_open(problem);
    if (descriptor < 0) {
        return NULL;
    }
    // Before ncurses starts, which would otherwise set handlers of its own.
    const int signals = signals_catch(tty_restore);
    const PainterOptions options = environment_painter_options();
    Painter *painter = painter_create(options, problem);
    if (painter == NULL) {
        signals_release();
        tty_close();
        return NULL;
    }
    Terminal *terminal = memory_zeroed(1, sizeof *terminal);
    terminal->display = (Display){.descriptor = descriptor, .painter = painter};
    terminal->keyboard.descriptor = descriptor;
    terminal->capabilities = (Capabilities){.has_unicode = options.unicode,
                                            .has_colour = painter_has_colour(painter),
                                            .shows_sprites = painter_shows_sprites(painter)};
    terminal->polls[POLL_DEVICE].fd = descriptor;
    terminal->polls[POLL_SIGNALS] = (struct pollfd){.fd = signals, .events = POLLIN};
    enter(terminal);
    return terminal;
}

void terminal_close(Terminal *terminal) {
    leave(terminal);
    tty_close();
    display_free(&terminal->display);
    signals_release();
    free(terminal);
}

Capabilities terminal_capabilities(const Terminal *terminal) {
    return terminal->capabilities;
}

Point terminal_size(const Terminal *terminal) {
    return terminal->size;
}

void terminal_wait(Terminal *terminal, int64_t deadline_ms, const int *extra_fds,
                   int extra_fd_count) {
    struct pollfd *device = &terminal->polls[POLL_DEVICE];
    device->events = terminal->display.unsent.length > 0 ? POLLIN | POLLOUT : POLLIN;
    for (int i = 0; i < extra_fd_count; i++) {
        terminal->polls[POLL_WATCHES + i] = (struct pollfd){.fd = extra_fds[i], .events = POLLIN};
    }
    terminal->poll_count = POLL_WATCHES + extra_fd_count;
    const int64_t wake_ms =
        clock_earlier(deadline_ms, keyboard_reader_deadline_ms(&terminal->keyboard));
    if (poll(terminal->polls, (nfds_t)terminal->poll_count, clock_ms_until(wake_ms)) <= 0) {
        return;
    }
    if ((device->revents & POLLOUT) != 0) {
        display_flush(&terminal->display, clock_now_ms());
        terminal->link_is_lost = terminal->link_is_lost && terminal->display.pacer.answers;
    }
    if ((device->revents & ~POLLOUT) != 0) {
        keyboard_reader_read(&terminal->keyboard);
    }
}

static TerminalEvent disturbed(const char *reason) {
    return (TerminalEvent){.kind = TERMINAL_DISTURBED, .reason = reason};
}

static TerminalEvent suspend(Terminal *terminal) {
    leave(terminal);
    if (terminal->job_signal == SIGTSTP) {
        signals_stop_job();
    }
    terminal->job_signal = 0;
    enter(terminal);
    return (TerminalEvent){.kind = TERMINAL_CHANGED};
}

static TerminalEvent on_signal(Terminal *terminal, int number) {
    if (number == system_resize_signal()) {
        terminal->size = tty_size();
        painter_forget(terminal->display.painter);
        return disturbed("The window changed size.");
    }
    switch (number) {
    case SIGTSTP:
    case SIGCONT:
        terminal->job_signal = number;
        return disturbed("The game was suspended.");
    case SIGINT:
        return (TerminalEvent){.kind = TERMINAL_INTERRUPTED};
    default:
        return (TerminalEvent){.kind = number == SIGHUP ? TERMINAL_HUNG_UP : TERMINAL_SIGNALLED};
    }
}

// Keys that keep coming without the answers show that those were lost, and the link was not.
static void notice_lost_answers(Terminal *terminal) {
    const int64_t now_ms = clock_now_ms();
    if (!pacer_is_silent(&terminal->display.pacer, now_ms)) {
        return;
    }
    terminal->unanswered_key_ms = clock_earlier(terminal->unanswered_key_ms, now_ms);
    if (now_ms - terminal->unanswered_key_ms >= LOST_ANSWER_MS) {
        display_forget_probes(&terminal->display, now_ms);
        terminal->link_is_lost = false;
    }
}

// Each of these is false if the caller need not hear of it.
static bool on_press(Terminal *terminal, Input input, TerminalEvent *event) {
    notice_lost_answers(terminal);
    switch (input.key) {
    case KEY_CODE_CTRL_C:
        *event = on_signal(terminal, SIGINT);
        return true;
    case KEY_CODE_CTRL_Z:
        *event = on_signal(terminal, SIGTSTP);
        return true;
    case KEY_CODE_CTRL_L:
        painter_forget(terminal->display.painter);
        *event = (TerminalEvent){.kind = TERMINAL_CHANGED};
        return true;
    default:
        return !terminal->link_is_lost;
    }
}

// It is never taken back, since letters say nothing of what more the link could carry.
static bool notice_slow_link(Terminal *terminal, TerminalEvent *event) {
    if (terminal->capabilities.has_slow_link || !pacer_is_overloaded(&terminal->display.pacer)) {
        return false;
    }
    terminal->capabilities.has_slow_link = true;
    event->kind = TERMINAL_CHANGED;
    if (terminal->display.shows_picture) {
        display_abandon_frame(&terminal->display);
        *event = disturbed("The link is too slow for sprites.");
    }
    return true;
}

static bool on_input(Terminal *terminal, Input input, TerminalEvent *event) {
    const int release_flags = KITTY_REPORTS_RELEASES | KITTY_REPORTS_ALL_KEYS;
    *event = (TerminalEvent){.kind = TERMINAL_KEY, .input = input};
    switch (input.kind) {
    case INPUT_PRESS:
    case INPUT_REPEAT:
        return on_press(terminal, input, event);
    case INPUT_RELEASE:
        return true;
    case INPUT_FOCUS_LOST:
        *event = disturbed("The window lost focus.");
        return true;
    case INPUT_KEYBOARD_ANSWER:
        terminal->capabilities.reports_releases = (input.value & release_flags) == release_flags;
        event->kind = TERMINAL_CHANGED;
        return true;
    case INPUT_SYNC_ANSWER:
        terminal->display.synchronized = input.value != 0;
        return false;
    case INPUT_CURSOR_ANSWER:
    case INPUT_BACKGROUND_ANSWER:
    case INPUT_SHADE_ANSWER:
        painter_take_answer(terminal->display.painter, input);
        terminal->capabilities.shows_sprites = painter_shows_sprites(terminal->display.painter);
        terminal->capabilities.suits_light_theme =
            painter_suits_light_theme(terminal->display.painter);
        event->kind = TERMINAL_CHANGED;
        return true;
    case INPUT_STATUS_ANSWER:
        display_take_answer(&terminal->display, clock_now_ms());
        terminal->link_is_lost = false;
        terminal->unanswered_key_ms = CLOCK_NEVER;
        return notice_slow_link(terminal, event);
    }
    return false;
}

bool terminal_take_event(Terminal *terminal, TerminalEvent *event) {
    if (terminal->job_signal != 0) {
        *event = suspend(terminal);
        return true;
    }
    const int number = terminal->polls[POLL_SIGNALS].revents != 0 ? signals_take() : 0;
    if (number != 0) {
        *event = on_signal(terminal, number);
        return true;
    }
    terminal->polls[POLL_SIGNALS].revents = 0;
    Input input;
    while (keyboard_reader_take(&terminal->keyboard, &input)) {
        if (on_input(terminal, input, event)) {
            return true;
        }
    }
    for (int i = POLL_WATCHES; i < terminal->poll_count; i++) {
        if (terminal->polls[i].revents != 0) {
            terminal->polls[i].revents = 0;
            *event =
                (TerminalEvent){.kind = TERMINAL_READABLE, .descriptor = terminal->polls[i].fd};
            return true;
        }
    }
    *event = (TerminalEvent){.kind = TERMINAL_HUNG_UP};
    return terminal->keyboard.has_ended;
}

bool terminal_holds_escape(const Terminal *terminal) {
    return input_holds_escape(&terminal->keyboard.decoder);
}

bool terminal_is_ready(const Terminal *terminal) {
    return display_is_ready(&terminal->display, clock_now_ms());
}

void terminal_show(Terminal *terminal, const Canvas *canvas) {
    display_show(&terminal->display, canvas, clock_now_ms());
}

bool terminal_check_link(Terminal *terminal) {
    terminal->link_is_lost = !display_check_link(&terminal->display, clock_now_ms());
    return !terminal->link_is_lost;
}
