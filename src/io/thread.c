#include "underheel/io/thread.h"

#include <signal.h>
#include <stdlib.h>

#include "underheel/base/array.h"
#include "underheel/io/system.h"

pthread_t thread_start(void *(*work)(void *argument), void *argument) {
    system_share_heap();
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    // A blocked fault would end the process with no handler to restore the terminal.
    const int faults[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL};
    for (int i = 0; i < COUNT_OF(faults); i++) {
        sigdelset(&all, faults[i]);
    }
    pthread_t thread = 0;
    pthread_sigmask(SIG_SETMASK, &all, &before);
    if (pthread_create(&thread, NULL, work, argument) != 0) {
        abort();
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return thread;
}
