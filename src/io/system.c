// Defining POSIX_ONLY builds the ways that every system has.
#ifndef POSIX_ONLY
#undef _XOPEN_SOURCE
#define _GNU_SOURCE 1
#endif

#include "underheel/io/system.h"

#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#ifndef POSIX_ONLY
#include <sys/ioctl.h>
#ifdef __linux__
#define HAS_LINUX_CALLS
#include <sys/mman.h>
#endif
#ifdef __GLIBC__
#define HAS_GLIBC_HEAP
#include <malloc.h>
#endif
#endif

int system_resize_signal(void) {
#ifdef SIGWINCH
    return SIGWINCH;
#else
    return 0;
#endif
}

Point system_terminal_size(int descriptor) {
#ifdef TIOCGWINSZ
    struct winsize size = {0};
    ioctl(descriptor, TIOCGWINSZ, &size);
    return (Point){size.ws_col, size.ws_row};
#else
    (void)descriptor;
    return (Point){0};
#endif
}

int system_processor_count(void) {
#ifdef _SC_NPROCESSORS_ONLN
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
#else
    return 1;
#endif
}

uint64_t system_random(void) {
    uint64_t number = 0;
#ifdef HAS_LINUX_CALLS
    const bool is_drawn = getentropy(&number, sizeof number) == 0;
#else
    const int source = open("/dev/urandom", O_RDONLY | O_CLOEXEC);
    const bool is_drawn = read(source, &number, sizeof number) == sizeof number;
    close(source);
#endif
    if (!is_drawn) {
        abort();
    }
    return number;
}

FILE *system_scratch_file(void) {
#ifdef HAS_LINUX_CALLS
    const int descriptor = memfd_create("scratch", MFD_CLOEXEC);
    return descriptor >= 0 ? fdopen(descriptor, "w+") : NULL;
#else
    return tmpfile();
#endif
}

// The array lies over the frames of calls that have returned.
static void trim_stack(void) {
#ifdef HAS_LINUX_CALLS
    enum { UNUSED_BYTES = 128 << 10 };
    char unused[UNUSED_BYTES];
    const size_t page_bytes = (size_t)sysconf(_SC_PAGESIZE);
    const size_t skipped_bytes = -(uintptr_t)unused % page_bytes;
    madvise(unused + skipped_bytes, (sizeof unused - skipped_bytes) / page_bytes * page_bytes,
            MADV_DONTNEED);
#endif
}

void system_trim_memory(void) {
#ifdef HAS_GLIBC_HEAP
    // Where another allocator stands in, as under a sanitizer, the first trim sets up glibc's heap.
    // Two threads must not do that at once.
    static pthread_mutex_t trimming = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&trimming);
    malloc_trim(0);
    pthread_mutex_unlock(&trimming);
#endif
    trim_stack();
}

void system_share_heap(void) {
#ifdef HAS_GLIBC_HEAP
    mallopt(M_ARENA_MAX, 1); // An arena of a thread's own could not be trimmed.
#endif
}
