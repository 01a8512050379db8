#include "underheel/view/cluster.h"

#include <stdatomic.h>
#include <utf8proc.h>

#include "underheel/base/hash.h"

enum {
    SLOT_COUNT = 8192,
    MOST_PROBES = 64,
    MARK_BITS = 32,
};

// A hash set of pairs: a shorter cluster, and the mark that follows it. A slot is written once.
// It is shared, so that cells can be copied and compared between canvases as plain numbers.
static _Atomic uint64_t slots[SLOT_COUNT];

static uint64_t pair_of(uint32_t cluster) {
    return atomic_load(&slots[cluster - CLUSTER_FIRST]);
}

static uint32_t without_last_mark(uint32_t cluster) {
    return (uint32_t)(pair_of(cluster) >> MARK_BITS);
}

static int count_characters(uint32_t cluster) {
    int count = 1;
    for (; cluster >= CLUSTER_FIRST; count++) {
        cluster = without_last_mark(cluster);
    }
    return count;
}

uint32_t cluster_with_mark(uint32_t cluster, uint32_t mark) {
    if (count_characters(cluster) == CLUSTER_MAX_CHARACTERS) {
        return cluster;
    }
    const uint64_t pair = (uint64_t)cluster << MARK_BITS | mark;
    for (unsigned probe = 0; probe < MOST_PROBES; probe++) {
        const uint32_t slot = (uint32_t)((hash_finish(pair) + probe) % SLOT_COUNT);
        uint64_t held = 0;
        if (atomic_compare_exchange_strong(&slots[slot], &held, pair) || held == pair) {
            return CLUSTER_FIRST + slot;
        }
    }
    return cluster;
}

uint32_t cluster_base(uint32_t cluster) {
    while (cluster >= CLUSTER_FIRST) {
        cluster = without_last_mark(cluster);
    }
    return cluster;
}

int cluster_characters(uint32_t cluster, uint32_t characters[CLUSTER_MAX_CHARACTERS]) {
    const int count = count_characters(cluster);
    for (int i = count - 1; i > 0; i--) {
        characters[i] = (uint32_t)pair_of(cluster);
        cluster = without_last_mark(cluster);
    }
    characters[0] = cluster;
    return count;
}

char *cluster_encode(uint32_t cluster, char bytes[CLUSTER_MAX_BYTES]) {
    uint32_t characters[CLUSTER_MAX_CHARACTERS] = {0};
    const int count = cluster_characters(cluster, characters);
    for (int i = 0; i < count; i++) {
        bytes += utf8proc_encode_char((utf8proc_int32_t)characters[i], (utf8proc_uint8_t *)bytes);
    }
    return bytes;
}
