#include "prover/hash_set.h"

#include <stdlib.h>
#include <string.h>

#include "underheel/base/memory.h"

enum {
    FEWEST_SLOTS = 64,
    GROWTH = 4,
    EMPTY = 0,
};

static uint64_t never_empty(uint64_t hash) {
    return hash | UINT64_C(1) << 63U;
}

// The slot that holds the hash, or else the empty one where it belongs.
static uint64_t *find_slot(const HashSet *set, uint64_t hash) {
    const uint32_t mask = set->slot_count - 1;
    uint32_t index = (uint32_t)hash & mask;
    while (set->slots[index] != EMPTY && set->slots[index] != hash) {
        index = (index + 1) & mask;
    }
    return &set->slots[index];
}

static void grow(HashSet *set) {
    HashSet old = *set;
    set->slot_count = old.slot_count == 0 ? FEWEST_SLOTS : old.slot_count * GROWTH;
    set->slots = memory_zeroed(set->slot_count, sizeof *set->slots);
    for (uint32_t i = 0; i < old.slot_count; i++) {
        if (old.slots[i] != EMPTY) {
            *find_slot(set, old.slots[i]) = old.slots[i];
        }
    }
    hash_set_free(&old);
}

void hash_set_free(HashSet *set) {
    free(set->slots);
    *set = (HashSet){0};
}

void hash_set_clear(HashSet *set) {
    if (set->count > 0) {
        set->slot_count = FEWEST_SLOTS;
        set->count = 0;
        memset(set->slots, 0, FEWEST_SLOTS * sizeof *set->slots);
    }
}

bool hash_set_has(const HashSet *set, uint64_t hash) {
    return set->count > 0 && *find_slot(set, never_empty(hash)) != EMPTY;
}

bool hash_set_add(HashSet *set, uint64_t hash) {
    if (set->count >= set->slot_count / 2) {
        grow(set);
    }
    uint64_t *slot = find_slot(set, never_empty(hash));
    if (*slot != EMPTY) {
        return false;
    }
    *slot = never_empty(hash);
    set->count++;
    return true;
}
