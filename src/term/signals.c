#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "underheel/base/array.h"

enum { CRASH_STACK_BYTES = 65536 };

static const int polled_signals[] = {SIGHUP, SIGINT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH};
static const int fatal_signals[] = {SIGABRT, SIGBUS,  SIGFPE,  SIGILL,  SIGSEGV, SIGTRAP,
                                    SIGSYS,  SIGQUIT, SIGPIPE, SIGALRM, SIGXCPU};

// A handler has no other way to reach these.
static int queue[2];
static void (*before_crash)(void);
static struct sigaction earlier_actions[NSIG];

static void on_polled(int number) {
    const int saved_errno = errno;
    const unsigned char byte = (unsigned char)number;
    const ssize_t written = write(queue[1], &byte, 1);
    (void)written; // A full queue will wake the loop anyway.
    errno = saved_errno;
}

static void on_fatal(int number) {
    before_crash();
    sigaction(number, &earlier_actions[number], NULL);
    (void)raise(number);
}

static void handle(int number, void (*handler)(int), struct sigaction *earlier) {
    const struct sigaction action = {.sa_handler = handler, .sa_flags = SA_ONSTACK | SA_RESTART};
    sigaction(number, &action, earlier);
}

int signals_catch(void (*last_step)(void)) {
    static char crash_stack[CRASH_STACK_BYTES]; // The usual stack may be what overflowed.
    sigaltstack(&(stack_t){.ss_sp = crash_stack, .ss_size = sizeof crash_stack}, NULL);
    if (pipe2(queue, O_NONBLOCK | O_CLOEXEC) != 0) {
        abort();
    }
    before_crash = last_step;
    handle(SIGXFSZ, SIG_IGN, NULL); // A limit on file size is a failed write, not the end of a run.
    for (int i = 0; i < COUNT_OF(polled_signals); i++) {
        handle(polled_signals[i], on_polled, &earlier_actions[polled_signals[i]]);
    }
    for (int i = 0; i < COUNT_OF(fatal_signals); i++) {
        struct sigaction *earlier = &earlier_actions[fatal_signals[i]];
        handle(fatal_signals[i], on_fatal, earlier);
        if (earlier->sa_handler == SIG_IGN) {
            handle(fatal_signals[i], SIG_IGN, NULL);
        }
    }
    return queue[0];
}

int signals_take(void) {
    unsigned char byte = 0;
    return read(queue[0], &byte, 1) == 1 ? byte : 0;
}

void signals_stop_job(void) {
    handle(SIGTSTP, SIG_DFL, NULL);
    handle(SIGCONT, SIG_DFL, NULL);
    kill(0, SIGTSTP);
    handle(SIGTSTP, on_polled, NULL);
    handle(SIGCONT, on_polled, NULL);
}

static void restore(const int *numbers, int count) {
    for (int i = 0; i < count; i++) {
        sigaction(numbers[i], &earlier_actions[numbers[i]], NULL);
    }
}

void signals_release(void) {
    earlier_actions[SIGHUP] = (struct sigaction){.sa_handler = SIG_IGN};
    restore(polled_signals, COUNT_OF(polled_signals));
    restore(fatal_signals, COUNT_OF(fatal_signals));
    close(queue[0]);
    close(queue[1]);
}
