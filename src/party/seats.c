#include "underheel/party/seats.h"

#include <assert.h>
#include <fcntl.h>
#include <unistd.h>

enum { OFFER_BYTES = 64 };

static struct flock region_of(int seat, SeatLock lock) {
    return (struct flock){.l_type = F_WRLCK,
                          .l_whence = SEEK_SET,
                          .l_start = (off_t)seat * OFFER_BYTES + lock,
                          .l_len = 1};
}

bool seats_lock(int seats_fd, int seat, SeatLock lock) {
    struct flock region = region_of(seat, lock);
    return fcntl(seats_fd, F_SETLK, &region) == 0;
}

bool seats_is_locked_by_other(int seats_fd, int seat, SeatLock lock) {
    struct flock region = region_of(seat, lock);
    return fcntl(seats_fd, F_GETLK, &region) == 0 && region.l_type != F_UNLCK;
}

void seats_unlock_all(int seats_fd) {
    fcntl(seats_fd, F_SETLK, &(struct flock){.l_type = F_UNLCK, .l_whence = SEEK_SET});
}

void seats_write_offer(int seats_fd, int seat, Offer offer) {
    Buffer line = {0};
    entry_encode(&(Entry){.kind = ENTRY_OFFER, .offer = offer}, &line);
    assert(line.length <= OFFER_BYTES);
    const ssize_t written = pwrite(seats_fd, line.bytes, line.length, (off_t)seat * OFFER_BYTES);
    (void)written; // The others then take this member for silent.
    buffer_free(&line);
}

void seats_read_offers(int seats_fd, Offer offers[HEROES_MAX]) {
    char places[HEROES_MAX][OFFER_BYTES] = {0};
    if (pread(seats_fd, places, sizeof places, 0) <= 0) {
        return;
    }
    for (int seat = 0; seat < HEROES_MAX; seat++) {
        Text rest = {places[seat], OFFER_BYTES};
        Text line;
        Entry entry;
        if (text_take_line(&rest, &line) && entry_decode(line, &entry) &&
            entry.kind == ENTRY_OFFER) {
            offers[seat] = entry.offer;
        }
    }
}
