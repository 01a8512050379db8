// A fast 64-bit hash that is the same on every machine. Not for secrets.
#pragma once

#include <stdint.h>

#include "underheel/base/text.h"

static inline uint64_t hash_add(uint64_t hash, uint64_t value) {
    const uint64_t mixed = (hash ^ value) * UINT64_C(0xd6e8feb86659fd93) + 1;
    return mixed ^ (mixed >> 32U);
}

// Spreads every bit over the whole result.
static inline uint64_t hash_finish(uint64_t hash) {
    return hash_add(hash_add(hash_add(hash, 0), 0), 0);
}

uint64_t hash_text(uint64_t hash, Text text);
