#include "underheel/dungeon/tuning.h"

// clang-format off
static const Tuning by_depth[FLOOR_COUNT + 1] = {
    //       size    monsters traps hearts chests coins torch altar
    [1]  = {{39, 19},     6,     0,     1,     1,   30,  120, false},
    [2]  = {{ 0,  7},    12,    60,     1,     1,   70,  120, false},
    [3]  = {{39, 19},     7,     2,     0,     1,   26,  130, true},
    [5]  = {{39, 19},     8,     3,     1,     1,   26,  120, true},
    [6]  = {{ 0,  7},    13,    75,     1,     1,   70,  120, false},
    [7]  = {{39, 23},     9,     4,     0,     1,   28,  130, false},
    [9]  = {{43, 23},    10,     5,     1,     1,   30,  120, true},
    [10] = {{ 0,  8},    15,    90,     1,     1,   70,  120, false},
    [11] = {{47, 23},    10,     6,     0,     1,   32,  130, false},
    [13] = {{47, 23},    11,     6,     1,     1,   32,  120, true},
    [14] = {{ 0,  8},    16,   100,     1,     1,   70,  120, false},
    [15] = {{47, 27},    12,     8,     0,     1,   36,  130, false},
};
// clang-format on

const Tuning *tuning_for(FloorId floor) {
    return &by_depth[floor.depth];
}
