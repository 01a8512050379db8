#include "term/signals.h"

#include <signal.h>
#include <unistd.h>

#include "underheel/base/array.h"
#include "underheel/io/system.h"
#include "underheel/io/wake_pipe.h"

enum { CRASH_STACK_BYTES = 65536 };

static const int polled_signals[] = {SIGHUP, SIGINT, SIGTERM, SIGTSTP, SIGCONT};
static const int fatal_signals[] = {SIGABRT, SIGBUS,  SIGFPE,  SIGILL,  SIGSEGV, SIGTRAP,
                                    SIGSYS,  SIGQUIT, SIGPIPE, SIGALRM, SIGXCPU};

// A handler has no other way to reach these.
static WakePipe queue;
static void (*before_crash)(void);
static struct {
    struct sigaction polled[COUNT_OF(polled_signals)];
    struct sigaction fatal[COUNT_OF(fatal_signals)];
    struct sigaction resize;
} earlier_actions;

static void restore(const int *numbers, const struct sigaction *actions, int count) {
    for (int i = 0; i < count; i++) {
        sigaction(numbers[i], &actions[i], NULL);
    }
}

static void on_polled(int number) {
    wake_pipe_send(queue.write_fd, (unsigned char)number);
}

static void on_fatal(int number) {
    before_crash();
    restore(fatal_signals, earlier_actions.fatal, COUNT_OF(fatal_signals));
    (void)raise(number);
}

static void handle(int number, void (*handler)(int), struct sigaction *earlier) {
    const struct sigaction action = {.sa_handler = handler, .sa_flags = SA_ONSTACK | SA_RESTART};
    sigaction(number, &action, earlier);
}

int signals_catch(void (*last_step)(void)) {
    static char crash_stack[CRASH_STACK_BYTES]; // The usual stack may be what overflowed.
    sigaltstack(&(stack_t){.ss_sp = crash_stack, .ss_size = sizeof crash_stack}, NULL);
    queue = wake_pipe_open();
    before_crash = last_step;
    handle(SIGXFSZ, SIG_IGN, NULL); // A limit on file size is a failed write, not the end of a run.
    for (int i = 0; i < COUNT_OF(polled_signals); i++) {
        handle(polled_signals[i], on_polled, &earlier_actions.polled[i]);
    }
    handle(system_resize_signal(), on_polled, &earlier_actions.resize);
    for (int i = 0; i < COUNT_OF(fatal_signals); i++) {
        struct sigaction *earlier = &earlier_actions.fatal[i];
        handle(fatal_signals[i], on_fatal, earlier);
        if (earlier->sa_handler == SIG_IGN) {
            handle(fatal_signals[i], SIG_IGN, NULL);
        }
    }
    return queue.read_fd;
}

int signals_take(void) {
    unsigned char byte = 0;
    return read(queue.read_fd, &byte, 1) == 1 ? byte : 0;
}

void signals_stop_job(void) {
    handle(SIGTSTP, SIG_DFL, NULL);
    handle(SIGCONT, SIG_DFL, NULL);
    kill(0, SIGTSTP);
    handle(SIGTSTP, on_polled, NULL);
    handle(SIGCONT, on_polled, NULL);
}

void signals_release(void) {
    for (int i = 0; i < COUNT_OF(polled_signals); i++) {
        if (polled_signals[i] == SIGHUP) {
            earlier_actions.polled[i] = (struct sigaction){.sa_handler = SIG_IGN};
        }
    }
    restore(polled_signals, earlier_actions.polled, COUNT_OF(polled_signals));
    restore(fatal_signals, earlier_actions.fatal, COUNT_OF(fatal_signals));
    sigaction(system_resize_signal(), &earlier_actions.resize, NULL);
    wake_pipe_close(queue);
}
