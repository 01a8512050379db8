// Giving back the memory that a burst of work has used, since a server holds hundreds of games.
#pragma once

// The heap's free pages, and those of the calling thread's stack beyond where it now is.
void spare_memory_release(void);
