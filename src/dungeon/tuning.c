#include "underheel/dungeon/tuning.h"

// clang-format off
static const Tuning by_depth[FLOOR_COUNT + 1] = {
    //       size    monsters traps hearts chests coins torch altar
    [1]  = {{39, 19},     6,     0,     1,     1,   30,  120, false},
    [2]  = {{ 0,  7},    10,    60,     1,     1,   70,  120, false},
    [3]  = {{39, 19},     8,     2,     0,     1,   26,  130, true},
    [5]  = {{39, 19},    11,     3,     0,     1,   26,  120, true},
    [6]  = {{ 0,  7},    19,    75,     0,     1,   60,  120, false},
    [7]  = {{39, 23},    14,     5,     0,     1,   24,  130, false},
    [9]  = {{43, 23},    14,     6,     0,     1,   24,  120, true},
    [10] = {{ 0,  8},    22,    90,     0,     1,   50,  120, false},
    [11] = {{47, 23},    17,     8,     0,     1,   24,  130, false},
    [13] = {{47, 23},    18,     8,     0,     1,   24,  120, true},
    [14] = {{ 0,  8},    28,   100,     0,     1,   50,  120, false},
    [15] = {{47, 27},    22,    10,     0,     1,   24,  130, false},
};
// clang-format on

const Tuning *tuning_for(FloorId floor) {
    return &by_depth[floor.depth];
}
