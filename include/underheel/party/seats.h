// A party's seats: a file with a lock for each, which comes free however its process ends, and with
// each member's latest offer. Closing any descriptor of it drops the process's locks, so a process
// opens a party's seats only once.
#pragma once

#include "underheel/party/entry.h"

typedef enum {
    SEAT_CLAIMED, // A process means to sit there.
    SEAT_TAKEN,   // And the log bears it out.
} SeatLock;

// False if another process has it.
bool seats_lock(int seats_fd, int seat, SeatLock lock);
bool seats_is_locked_by_other(int seats_fd, int seat, SeatLock lock);
void seats_unlock_all(int seats_fd);

void seats_write_offer(int seats_fd, int seat, Offer offer);
// A seat keeps what it had in `offers` if its own is missing, or is just being written.
void seats_read_offers(int seats_fd, Offer offers[HEROES_MAX]);
