#include "underheel/io/seed_json.h"

#include <inttypes.h>

json_t *seed_to_json(uint64_t seed) {
    json_t *digits = json_sprintf("%" PRIu64, seed);
    if (json_string_length(digits) > JSON_EXACT_DIGITS) {
        return digits;
    }
    json_decref(digits);
    return json_integer((json_int_t)seed);
}
