#include "underheel/io/thread.h"

#include <malloc.h>
#include <signal.h>
#include <stdlib.h>

#include "underheel/base/array.h"

pthread_t thread_start(void *(*work)(void *argument), void *argument) {
    mallopt(M_ARENA_MAX, 1); // An arena of the thread's own could not be trimmed.
    // Where another allocator stands in, as under a sanitizer, the first trim sets up glibc's heap.
    // Two threads must not do that at once.
    malloc_trim(0);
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
