// Keeping one world in several processes. Each member offers a command for the next tick, and any
// who is playing may put the offers in the log when it is due. None leads, and none waits for
// another for more than half a tick.
#pragma once

#include "underheel/io/clock.h"
#include "underheel/party/party.h"

typedef struct Lockstep Lockstep;

// For a party that has started, and has `seat` set. It must last as long as the lockstep.
// `world` may be replaced, as by catch_up_prepare.
Lockstep *lockstep_open(Party *party, World *world, Problem *problem);
// It leaves the last offer as it stands.
void lockstep_close(Lockstep *lockstep);

// Readable when there are ticks to follow. An absent member hears only of the run's end.
int lockstep_fd(const Lockstep *lockstep);
// Makes it unreadable again.
void lockstep_take_wake(const Lockstep *lockstep);

typedef enum {
    LOCKSTEP_TICK,
    LOCKSTEP_CAUGHT_UP,
    LOCKSTEP_DIVERGED, // The log is not of this world.
} LockstepNext;

// The commands that take the world to its next tick, if those are decided.
LockstepNext lockstep_next(Lockstep *lockstep, const World *world, int64_t now_ms,
                           Commands *commands);
// For the world's next tick, in place of any earlier offer.
void lockstep_offer(Lockstep *lockstep, Offer offer);
// After a key: the next tick may come up to one tick ahead of the clock, as in play alone.
void lockstep_hurry(Lockstep *lockstep);
// When to call lockstep_decide, unless a tick comes first. CLOCK_NEVER unless playing.
int64_t lockstep_deadline_ms(Lockstep *lockstep, int64_t now_ms);
// Logs the next tick of a world that has caught up. Another member's entry for it may yet win.
bool lockstep_decide(Lockstep *lockstep, const World *world, int64_t now_ms, Problem *problem);
// Call it once the world's run is over.
void lockstep_end(const Lockstep *lockstep);
