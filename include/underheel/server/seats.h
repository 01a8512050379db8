// Who is connected. A seat is a locked file, so it comes free however its process ends.
#pragma once

#include <signal.h>

#include "underheel/server/caps.h"
#include "underheel/server/visit.h"
#include "underheel/store/run_record.h"
#include "underheel/store/store.h"

#define SEATS_FOLDER "seats"

// Tells a terminal's process that its player has connected again, and waits for its seat.
enum { SEAT_WANTED_SIGNAL = SIGUSR2 };

// What others can know of a seat's holder.
typedef struct {
    pid_t process;
    KeyId key;
    bool has_terminal;
    Admission admission;
    bool is_playing; // And if so, in this run.
    RunRecord run;
} Occupant;

typedef struct {
    int descriptor; // Or -1.
    Occupant occupant;
} Seat;

typedef struct {
    Occupant *all; // Release it with free().
    int count;
} Occupants;

// One that is not taken yet.
Seat seat_for(const Visit *visit, bool has_terminal);
// A key has one terminal at a time, so a second takes the place of the first, which has saved by
// the time that this returns. It fails if the visit's admission has been revoked.
bool seat_take(Seat *seat, const char *root, const Caps *caps, Problem *problem);
// `run` may be NULL.
void seat_show_run(Seat *seat, const RunRecord *run);
void seat_leave(Seat *seat);
Occupants seats_list(const char *root);
