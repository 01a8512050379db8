// Tiled keeps a tile's flips and rotation in the top four bits of its number.
#pragma once

#include <stdint.h>

static inline uint32_t tile_number_unflipped(uint32_t number) {
    return number & (UINT32_MAX >> 4);
}
