// Variety that needs no random stream.
#pragma once

#include "underheel/base/geometry.h"

// It is fixed for each tile.
static inline unsigned tile_noise(Point tile) {
    const unsigned mixed = (unsigned)tile.x * 0x9e3779b1U + (unsigned)tile.y * 0x85ebca6bU;
    return (mixed ^ mixed >> 15U) * 0x2c1b3c6dU >> 16U;
}
