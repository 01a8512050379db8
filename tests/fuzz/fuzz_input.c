// Any bytes from a terminal give the same inputs, however they are split between reads.
#include <assert.h>

#include "harness.h"
#include "underheel/base/hash.h"
#include "underheel/ui/keyboard/input.h"

static uint64_t hash_inputs(Text bytes, size_t bytes_a_read) {
    InputDecoder decoder = {0};
    uint64_t hash = 0;
    while (bytes.length > 0) {
        Text read = {bytes.start, bytes.length < bytes_a_read ? bytes.length : bytes_a_read};
        bytes = text_skip(bytes, read.length);
        for (Input input; input_decode(&decoder, &read, &input);) {
            hash = hash_add(hash_add(hash, input.kind), input.key);
            hash = hash_add(hash, input.physical_key);
            hash = hash_add(hash_add(hash, input.shift), (uint64_t)input.value);
        }
    }
    return hash;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const Text bytes = {(const char *)data, size};
    assert(hash_inputs(bytes, 1 + size % 3) == hash_inputs(bytes, size));
    return 0;
}
