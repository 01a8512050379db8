// All that local play wants from the system beyond POSIX.1-2008. Each has a way that needs no more.
#pragma once

#include <stdint.h>
#include <stdio.h>

#include "underheel/base/geometry.h"

// The signal that says that the terminal's size has changed, or 0 if there is none.
int system_resize_signal(void);
// In columns and rows. Either is 0 if it is not known.
Point system_terminal_size(int descriptor);
int system_processor_count(void);
// A number that nobody can foresee.
uint64_t system_random(void);
// An empty file with no name, which on Linux needs no disk. NULL with errno set.
FILE *system_scratch_file(void);
// Gives back the free pages of the heap and of this thread's stack, since a server holds hundreds
// of games.
void system_trim_memory(void);
// Lets system_trim_memory reach what threads have freed. Call it before starting one.
void system_share_heap(void);
