// Seeds in JSON. One is a number, unless it is so long that many readers would round it: then it
// is a string of its digits.
#pragma once

#include <jansson.h>
#include <stdint.h>

// Every number of this many digits is below 2^53.
enum { JSON_EXACT_DIGITS = 15 };

json_t *seed_to_json(uint64_t seed);
