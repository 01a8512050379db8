// How much more work a proof may do. It is counted, not timed, so an answer is the same on every
// machine. A unit is about the cost of one tick of the hero's movement.
#pragma once

#include <stdatomic.h>

#include "underheel/level/grid.h"

typedef struct {
    int64_t units_left;
    // Unless NULL, another thread may set this. The work then ends at once, undecided.
    const atomic_bool *is_cancelled;
} Budget;

// Enough for all of one check of a level file.
Budget budget_for_level(const Grid *grid);

static inline void budget_spend(Budget *budget, int units) {
    budget->units_left -= units;
}

// Whether more than `reserve_units` are left.
static inline bool budget_exceeds(const Budget *budget, int64_t reserve_units) {
    return budget->units_left > reserve_units &&
           (budget->is_cancelled == NULL ||
            !atomic_load_explicit(budget->is_cancelled, memory_order_relaxed));
}

static inline bool budget_is_spent(const Budget *budget) {
    return !budget_exceeds(budget, 0);
}
