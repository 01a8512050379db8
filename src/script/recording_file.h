// `--record FILE`: all that a script plays, kept as a script that replays it tick for tick.
#pragma once

#include "underheel/base/problem.h"
#include "underheel/game/world.h"
#include "underheel/level/pack.h"

typedef struct RecordingFile RecordingFile;

// Empties the file, unless it is the one that the script is read from. NULL on failure. The path
// must last.
RecordingFile *recording_file_open(const char *path, int script_descriptor, Problem *problem);
// Call it before the world takes the commands. If the world is not as the last tick left it, the
// recording starts afresh from it. `pack` is the one that runs start on, or NULL.
void recording_file_add(RecordingFile *file, const World *world, const Pack *pack,
                        Commands commands);
// Writes out the lines that are complete. False if any write has failed.
bool recording_file_flush(RecordingFile *file, Problem *problem);
// Ends the recording on this world, and releases the file even if that fails.
bool recording_file_close(RecordingFile *file, const World *world, const Pack *pack,
                          Problem *problem);
