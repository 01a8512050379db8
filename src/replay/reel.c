#include "underheel/replay/reel.h"

#include <stdlib.h>

#include "underheel/base/array.h"

void reel_add_floor(Reel *reel, int frame) {
    if (reel->floor_count == 0 || reel->floor_frames[reel->floor_count - 1] < frame) {
        ARRAY_APPEND(reel->floor_frames, reel->floor_count, frame);
    }
}

void reel_close(Reel *reel) {
    reel->free(reel->context);
    free(reel->floor_frames);
}
