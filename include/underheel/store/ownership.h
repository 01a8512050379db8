// A run has one owner at a time.
#pragma once

#include "underheel/store/store.h"

typedef struct {
    int lock; // A descriptor, or -1.
} Ownership;

// A descriptor that is readable when another process asks for a run. It is never closed.
// Call it before starting any thread.
int ownership_open_requests(void);
// For an owner that will soon let go anyway. A request would otherwise end the process.
void ownership_ignore_requests(void);
// Takes a request off that descriptor. False if there was none.
bool ownership_read_request(int requests_fd);

// Asks any present owner to save and let go. One that cannot answer is displaced after a moment.
bool ownership_take(Ownership *ownership, const Path *run_folder, Problem *problem);
// False at once if another process owns it.
bool ownership_take_if_free(Ownership *ownership, const Path *run_folder);
// Whether another process has displaced this one, which must then write nothing more.
bool ownership_is_lost(const Ownership *ownership);
void ownership_release(Ownership *ownership);
