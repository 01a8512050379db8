// A set of 64-bit hashes. Start from {0}.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t *slots;
    uint32_t slot_count; // A power of two.
    uint32_t count;
} HashSet;

void hash_set_free(HashSet *set);
// It costs the same however big the set has been.
void hash_set_clear(HashSet *set);
bool hash_set_has(const HashSet *set, uint64_t hash);
// False if it was there already.
bool hash_set_add(HashSet *set, uint64_t hash);
