// Writing a run as a playtest script that stands alone.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/game/world.h"
#include "underheel/level/pack.h"

// The line being gathered. Start from {0}.
typedef struct {
    Commands commands;
    int ticks;
} Recorder;

// The lines that start a run. `pack` is NULL for the dungeon.
void recording_open(Buffer *script, const World *world, const Pack *pack);
// The lines that take up a run in the middle, from a snapshot. `pack` is as for the next.
void recording_open_at(Buffer *script, const World *world, const Pack *pack);
// Only the `snapshot` block of that. If the world is in a pack, that comes first, unless it is NULL
// because the script has it already.
void recording_add_snapshot(Buffer *script, const World *world, const Pack *pack);
// The lines that go on from a world that no command led to.
void recording_add_jump(Buffer *script, const World *world);
// The levels that a recording opens with, or NULL.
Pack *recording_read_pack(Text script);

// Call it before the world takes the commands.
void recording_add(Recorder *recorder, Buffer *script, const World *world, Commands commands);
// Ends the line being gathered, with the hash that it leads to.
void recording_close_line(Recorder *recorder, Buffer *script, const World *world);
