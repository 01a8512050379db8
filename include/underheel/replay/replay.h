// A whole run to watch: each segment from its script if that still plays, or else from its films.
#pragma once

#include "underheel/replay/clip.h"
#include "underheel/store/store.h"

// Start from {0}.
typedef struct {
    Clip *clips;
    int clip_count;
    int frame_count;
    bool has_film;
} Replay;

// How many recordings a run has: one for each set of rules that it was played under.
int replay_count_segments(const Store *store, int id);

bool replay_add_recording(Replay *replay, const char *path, Problem *problem);
bool replay_add_run(Replay *replay, const Store *store, int id, Problem *problem);
void replay_close(Replay *replay);

void replay_draw(const Replay *replay, int frame, const Appearance *appearance, Canvas *canvas);
// The nearest start of a floor after this frame (1) or before it (-1), or else that end.
int replay_floor_beyond(const Replay *replay, int frame, int direction);
// Adds it as asciicast v2.
void replay_write_cast(const Replay *replay, Buffer *cast);
