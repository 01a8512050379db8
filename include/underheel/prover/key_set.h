// A set of 64-bit hashes. Start from {0}.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t *slots;
    uint32_t slot_count; // A power of two.
    uint32_t count;
} KeySet;

void key_set_free(KeySet *set);
// It costs the same however big the set has been.
void key_set_clear(KeySet *set);
bool key_set_has(const KeySet *set, uint64_t key);
// False if it was there already.
bool key_set_add(KeySet *set, uint64_t key);
