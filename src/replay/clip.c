#include "underheel/replay/clip.h"

#include <stdlib.h>

#include "underheel/base/array.h"

void clip_add_floor(Clip *clip, int frame) {
    if (clip->floor_count == 0 || clip->floor_frames[clip->floor_count - 1] < frame) {
        ARRAY_APPEND(clip->floor_frames, clip->floor_count, frame);
    }
}

void clip_close(Clip *clip) {
    clip->free(clip->context);
    free(clip->floor_frames);
}
