#include "underheel/replay/reel.h"

#include "underheel/base/memory.h"

void reel_add_floor(Reel *reel, int frame) {
    if (reel->floor_count == 0 || reel->floor_frames[reel->floor_count - 1] < frame) {
        reel->floor_frames =
            memory_resize(reel->floor_frames, (size_t)(reel->floor_count + 1) * sizeof(int));
        reel->floor_frames[reel->floor_count++] = frame;
    }
}

void reel_close(Reel *reel) {
    reel->free(reel->context);
    free(reel->floor_frames);
}
