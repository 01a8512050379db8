// A track as lines of text, which docs/files.md describes.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/base/problem.h"
#include "underheel/game/track.h"

enum { TRACK_MOST_BYTES = 1 << 20 };

// The line being gathered, and where it goes on from.
typedef struct {
    uint64_t layout;
    int64_t floor_tick;
    Point at;
    Point step;
    int ticks;
} TrackRecorder;

// The first line of a track.
void track_text_open(Buffer *text);
// Starts a leg where the first hero is now.
TrackRecorder track_text_start_leg(Buffer *text, const World *world);
// Call it after each tick.
void track_text_add(TrackRecorder *recorder, Buffer *text, const World *world,
                    const Events *events);
// Ends the line being gathered.
void track_text_close_line(TrackRecorder *recorder, Buffer *text);

// Replaces the track. After a problem, which names no file, it is empty.
bool track_text_parse(Text text, Track *track, Problem *problem);
