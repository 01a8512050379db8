#include "underheel/io/spare_memory.h"

#include <malloc.h>
#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

// As deep as a game's calls go, and far less than any thread's stack.
enum { DEEPEST_STACK_BYTES = 128 << 10 };

// Inlined, the frame's address would be the caller's, whose own variables would then be wiped.
__attribute__((noinline)) void spare_memory_release(void) {
    malloc_trim(0);
    const size_t page_bytes = (size_t)sysconf(_SC_PAGESIZE);
    char *frame = __builtin_frame_address(0);
    // A whole page is left for this call and madvise's.
    char *end = frame - (uintptr_t)frame % page_bytes - page_bytes;
    madvise(end - DEEPEST_STACK_BYTES, DEEPEST_STACK_BYTES, MADV_DONTNEED);
}
