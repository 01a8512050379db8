// A recording or a film, to be shown at any of its frames. They are a tick apart.
#pragma once

#include "underheel/base/problem.h"
#include "underheel/view/appearance.h"
#include "underheel/view/canvas.h"

typedef struct {
    void *context;
    int frame_count;
    // The frames at which floors start, in order. The first is 0.
    int *floor_frames;
    int floor_count;
    // Stepping to the next frame is far quicker than a seek.
    void (*draw)(void *context, int frame, const Appearance *appearance, Canvas *canvas);
    // The first frame after the one last drawn that may differ from it. NULL if any may.
    int (*next_change)(void *context);
    void (*free)(void *context);
} Clip;

// A day of play.
enum { CLIP_MOST_FRAMES = 24 * 60 * 60 * TICKS_PER_SECOND };

void clip_add_floor(Clip *clip, int frame);
void clip_close(Clip *clip);

// From a script, played under today's rules. It fails unless every expectation is met. Its camera
// follows that hero.
bool clip_from_script(Clip *clip, const char *path, int hero_index, Problem *problem);
// From a film, which needs no rules at all.
bool clip_from_film(Clip *clip, const char *path, Problem *problem);
