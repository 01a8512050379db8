#include "underheel/io/thread.h"

#include <signal.h>
#include <stdlib.h>

#include "underheel/base/array.h"
#include "underheel/io/system.h"

// What glibc usually gives. musl gives 128 KiB, which a search would overflow.
enum { STACK_BYTES = 8 << 20 };

bool thread_create(pthread_t *thread, void *(*work)(void *argument), void *argument) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    const bool is_created = pthread_create(thread, &attributes, work, argument) == 0;
    pthread_attr_destroy(&attributes);
    return is_created;
}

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
    pthread_t thread;
    pthread_sigmask(SIG_SETMASK, &all, &before);
    if (!thread_create(&thread, work, argument)) {
        abort();
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return thread;
}
