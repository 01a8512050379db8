#include "underheel/party/lockstep.h"

#include <stdlib.h>
#include <unistd.h>

#include "underheel/base/memory.h"
#include "underheel/io/file.h"
#include "underheel/io/wake_pipe.h"
#include "underheel/party/catch_up.h"
#include "underheel/party/seats.h"

enum {
    // How long others have to answer a tick with their offers for the next.
    ANSWER_MS = TICK_MS / 2,
    ANSWER_POLL_MS = 1,
    // A process that misses this many ticks is stopped or dead.
    SILENT_TICKS = 5,
    // Each seat gives the one before it this long to decide, so that few ticks are logged twice.
    STAGGER_MS = 4,
    RETRY_WRITE_MS = 500,
};

struct Lockstep {
    Party *party;
    int epoch;
    int fifos[HEROES_MAX];
    Offer offers[HEROES_MAX]; // As last read.
    Offer own;
    bool is_hurried;
    bool has_locks;
    int64_t followed_ms; // When this process came to the last tick.
    int64_t retry_ms;
};

static void close_fifos(const Lockstep *lockstep, int count) {
    for (int seat = 0; seat < count; seat++) {
        close(lockstep->fifos[seat]);
    }
}

static bool open_fifos(Lockstep *lockstep, Problem *problem) {
    for (int seat = 0; seat < HEROES_MAX; seat++) {
        const Path path = party_path(lockstep->party, phrase_of("wake-%d", seat).text);
        lockstep->fifos[seat] = wake_pipe_open_named(path.text);
        if (lockstep->fifos[seat] < 0) {
            file_problem(problem, path.text, "open it");
            close_fifos(lockstep, seat);
            return false;
        }
    }
    return true;
}

// The locks only tell others that the seat is in use. It is the ownership of the member's copy that
// displaces an earlier process, which may keep them for a while yet.
static void lock_seat(Lockstep *lockstep) {
    const Party *party = lockstep->party;
    lockstep->has_locks =
        lockstep->has_locks || (seats_lock(party->seats_fd, party->seat, SEAT_CLAIMED) &&
                                seats_lock(party->seats_fd, party->seat, SEAT_TAKEN));
}

Lockstep *lockstep_open(Party *party, World *world, Problem *problem) {
    Lockstep *lockstep = memory_zeroed(1, sizeof *lockstep);
    lockstep->party = party;
    if (!catch_up_prepare(party, world, problem) || !open_fifos(lockstep, problem)) {
        free(lockstep);
        return NULL;
    }
    lockstep->epoch = party->state.epoch;
    lockstep->own.tick = -1; // So that the first offer is written, whatever it is.
    lock_seat(lockstep);
    return lockstep;
}

void lockstep_close(Lockstep *lockstep) {
    close_fifos(lockstep, HEROES_MAX);
    free(lockstep);
}

int lockstep_fd(const Lockstep *lockstep) {
    return lockstep->fifos[lockstep->party->seat];
}

void lockstep_take_wake(const Lockstep *lockstep) {
    wake_pipe_drain(lockstep_fd(lockstep));
}

LockstepNext lockstep_next(Lockstep *lockstep, const World *world, int64_t now_ms,
                           Commands *commands) {
    PartyState *state = &lockstep->party->state;
    if (world->run.tick == state->tick) {
        party_state_forget_ticks(state);
        party_read(lockstep->party);
    }
    if (state->epoch != lockstep->epoch || !catch_up_can_follow(state, world)) {
        return LOCKSTEP_DIVERGED;
    }
    const TickEntry *next = party_state_tick(state, world->run.tick);
    if (next == NULL) {
        return LOCKSTEP_CAUGHT_UP;
    }
    *commands = next->commands;
    lockstep->followed_ms = now_ms;
    // A key that has just missed this tick still hurries the next.
    lockstep->is_hurried &= commands_get(*commands, lockstep->party->seat) != lockstep->own.command;
    return LOCKSTEP_TICK;
}

void lockstep_offer(Lockstep *lockstep, Offer offer) {
    const Offer *own = &lockstep->own;
    if (offer.tick != own->tick || offer.attendance != own->attendance ||
        offer.command != own->command) {
        lockstep->own = offer;
        lock_seat(lockstep);
        seats_write_offer(lockstep->party->seats_fd, lockstep->party->seat, offer);
    }
}

void lockstep_hurry(Lockstep *lockstep) {
    lockstep->is_hurried = true;
}

static void read_offers(Lockstep *lockstep) {
    seats_read_offers(lockstep->party->seats_fd, lockstep->offers);
    lockstep->offers[lockstep->party->seat] = lockstep->own;
}

// How many ticks behind the log the seat's offer is. SILENT_TICKS if its member is not playing.
static int64_t missed_ticks(const Lockstep *lockstep, int seat) {
    const PartyState *state = &lockstep->party->state;
    const Offer *offer = &lockstep->offers[seat];
    const bool plays = offer->attendance == ATTENDANCE_PLAYING && offer->tick <= state->tick &&
                       !state->has_left[seat];
    return plays ? state->tick - offer->tick : SILENT_TICKS;
}

// The clock starts again with the machine, so a time from before may lie far ahead.
static int64_t due_ms(const PartyState *state, int64_t now_ms) {
    return state->due_ms > now_ms + 2L * TICK_MS ? now_ms : state->due_ms;
}

int64_t lockstep_deadline_ms(Lockstep *lockstep, int64_t now_ms) {
    if (lockstep->own.attendance != ATTENDANCE_PLAYING) {
        return CLOCK_NEVER;
    }
    if (now_ms < lockstep->retry_ms) {
        return lockstep->retry_ms;
    }
    read_offers(lockstep);
    const Party *party = lockstep->party;
    int64_t stagger_ms = 0;
    bool awaits_answer = false;
    for (int seat = 0; seat < party->state.size; seat++) {
        stagger_ms += seat < party->seat && missed_ticks(lockstep, seat) <= 1 ? STAGGER_MS : 0;
        awaits_answer |= missed_ticks(lockstep, seat) == 1;
    }
    const int64_t deadline_ms =
        due_ms(&party->state, now_ms) + (lockstep->is_hurried ? -TICK_MS : stagger_ms);
    const bool waits = awaits_answer && now_ms < lockstep->followed_ms + ANSWER_MS;
    return waits && deadline_ms <= now_ms ? now_ms + ANSWER_POLL_MS : deadline_ms;
}

// A hero whose process is only late stands still, unless they are in mid-leap.
static Command command_of(const Lockstep *lockstep, const World *world, int seat) {
    const int64_t missed = missed_ticks(lockstep, seat);
    const Command offered = lockstep->offers[seat].command;
    if (missed == 0) {
        return offered;
    }
    if (missed >= SILENT_TICKS) {
        return BUTTON_AWAY;
    }
    return hero_body(&world->heroes[seat])->on_ground ? 0 : offered & BUTTONS_HELD;
}

static void wake_others(const Lockstep *lockstep, Attendance least) {
    const Party *party = lockstep->party;
    for (int seat = 0; seat < party->state.size; seat++) {
        if (seat != party->seat && lockstep->offers[seat].attendance >= least) {
            wake_pipe_send(lockstep->fifos[seat], 0);
        }
    }
}

bool lockstep_decide(Lockstep *lockstep, const World *world, int64_t now_ms, Problem *problem) {
    const PartyState *state = &lockstep->party->state;
    const int64_t next_ms = clock_next_tick_ms(due_ms(state, now_ms), TICK_MS, now_ms);
    Entry entry = {.kind = ENTRY_TICK,
                   .tick = {.tick = state->tick, .hash = catch_up_hash(world), .next_ms = next_ms}};
    read_offers(lockstep);
    for (int seat = 0; seat < state->size; seat++) {
        commands_set(&entry.tick.commands, seat, command_of(lockstep, world, seat));
    }
    if (!party_append(lockstep->party, &entry, problem)) {
        lockstep->retry_ms = now_ms + RETRY_WRITE_MS;
        return false;
    }
    wake_others(lockstep, ATTENDANCE_WATCHING);
    return true;
}

void lockstep_end(const Lockstep *lockstep) {
    party_end(lockstep->party);
    wake_others(lockstep, ATTENDANCE_ABSENT);
}
