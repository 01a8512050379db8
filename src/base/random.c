#include "underheel/base/random.h"

#include "underheel/base/hash.h"

enum { CERTAIN_PERCENT = 100 };

Random random_stream(uint64_t seed, StreamPurpose purpose, int depth, int index) {
    uint64_t state = hash_add(hash_finish(seed), purpose);
    state = hash_add(state, (uint64_t)depth);
    state = hash_add(state, (uint64_t)index);
    return (Random){hash_finish(state)};
}

// A hashed counter. Its step is odd, so it visits every state before it repeats.
uint64_t random_next(Random *random) {
    random->state += UINT64_C(0x9e3779b97f4a7c15);
    return hash_finish(random->state);
}

int random_below(Random *random, int limit) {
    return (int)(random_next(random) % (uint64_t)limit);
}

int random_between(Random *random, int lowest, int highest) {
    return lowest + random_below(random, highest - lowest + 1);
}

bool random_percent(Random *random, int chance) {
    return random_below(random, CERTAIN_PERCENT) < chance;
}

bool random_toss(Random *random) {
    return random_percent(random, CERTAIN_PERCENT / 2);
}

int random_bit_of(Random *random, uint64_t bits) {
    for (int skipped = random_below(random, __builtin_popcountll(bits)); skipped > 0; skipped--) {
        bits &= bits - 1;
    }
    return __builtin_ctzll(bits);
}
