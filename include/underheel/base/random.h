// Explicit random streams: one for each purpose, so that no draw disturbs another.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

// What every seed gives depends on these numbers.
typedef enum {
    STREAM_LAYOUT = 0,
    STREAM_MONSTER = 3,
    STREAM_CHEST = 4,
    STREAM_ARRIVALS = 5,
    STREAM_COSMETIC = 6,
    STREAM_BOT = 7,
    STREAM_PLAN = 20,
    STREAM_STOCK = 21,
    STREAM_PROCESSION = 22,
    STREAM_PARTY = 23,
} StreamPurpose;

// `index` tells apart the streams of one purpose on one floor: a monster's id, a retry's number.
Random random_stream(uint64_t seed, StreamPurpose purpose, int depth, int index);

uint64_t random_next(Random *random);
// From 0 to `limit` - 1, each equally likely. `limit` is positive.
int random_below(Random *random, int limit);
// From `lowest` to `highest`, both included.
int random_between(Random *random, int lowest, int highest);
bool random_percent(Random *random, int chance);
bool random_toss(Random *random);
// The number of one of the set bits, each equally likely. At least one is set.
int random_bit_of(Random *random, uint64_t bits);
