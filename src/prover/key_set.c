#include "underheel/prover/key_set.h"

#include <stdlib.h>
#include <string.h>

#include "underheel/base/memory.h"

enum {
    FEWEST_SLOTS = 64,
    GROWTH = 4,
    EMPTY = 0,
};

static uint64_t never_empty(uint64_t key) {
    return key | UINT64_C(1) << 63U;
}

// The slot that holds the key, or else the empty one where it belongs.
static uint64_t *find_slot(const KeySet *set, uint64_t key) {
    const uint32_t mask = set->slot_count - 1;
    uint32_t index = (uint32_t)key & mask;
    while (set->slots[index] != EMPTY && set->slots[index] != key) {
        index = (index + 1) & mask;
    }
    return &set->slots[index];
}

static void grow(KeySet *set) {
    KeySet old = *set;
    set->slot_count = old.slot_count == 0 ? FEWEST_SLOTS : old.slot_count * GROWTH;
    set->slots = memory_zeroed(set->slot_count, sizeof *set->slots);
    for (uint32_t i = 0; i < old.slot_count; i++) {
        if (old.slots[i] != EMPTY) {
            *find_slot(set, old.slots[i]) = old.slots[i];
        }
    }
    key_set_free(&old);
}

void key_set_free(KeySet *set) {
    free(set->slots);
    *set = (KeySet){0};
}

void key_set_clear(KeySet *set) {
    if (set->count > 0) {
        set->slot_count = FEWEST_SLOTS;
        set->count = 0;
        memset(set->slots, 0, FEWEST_SLOTS * sizeof *set->slots);
    }
}

bool key_set_has(const KeySet *set, uint64_t key) {
    return set->count > 0 && *find_slot(set, never_empty(key)) != EMPTY;
}

bool key_set_add(KeySet *set, uint64_t key) {
    if (set->count >= set->slot_count / 2) {
        grow(set);
    }
    uint64_t *slot = find_slot(set, never_empty(key));
    if (*slot != EMPTY) {
        return false;
    }
    *slot = never_empty(key);
    set->count++;
    return true;
}
