#include "underheel/base/hash.h"

uint64_t hash_text(uint64_t hash, Text text) {
    for (size_t i = 0; i < text.length; i++) {
        hash = hash_add(hash, (unsigned char)text.start[i]);
    }
    return hash_add(hash, text.length);
}
