// Watching a replay on the terminal.
#pragma once

#include "underheel/replay/replay.h"
#include "underheel/term/live_loop.h"

typedef struct Viewer Viewer;

// Takes over the replay. The viewer is the client's context: release it with viewer_free.
LiveClient viewer_open(Replay replay, const Settings *settings);
void viewer_free(void *viewer);
