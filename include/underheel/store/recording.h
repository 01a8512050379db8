// Writing a run as a playtest script that stands alone.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/base/problem.h"
#include "underheel/game/world.h"

// The line being gathered. Start from {0}.
typedef struct {
    Commands commands;
    int ticks;
} Recorder;

// The lines that start a run. `level` may be NULL.
void recording_open(Buffer *script, const World *world, const Level *level);
// The lines that take up a run in the middle, from a snapshot.
void recording_open_at(Buffer *script, const World *world);
// Only the `snapshot` block of that.
void recording_add_snapshot(Buffer *script, const World *world);
// The lines that go on from a world that no command led to.
void recording_add_jump(Buffer *script, const World *world);
// Reads back the level that recording_open wrote.
bool recording_read_level(const char *path, Level *level, Problem *problem);

// Call it before the world takes the commands.
void recording_add(Recorder *recorder, Buffer *script, const World *world, Commands commands);
// Ends the line being gathered, with the hash that it leads to.
void recording_close_line(Recorder *recorder, Buffer *script, const World *world);
