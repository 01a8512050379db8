// A part of a run, as keyframes and the commands of each tick. Whoever follows one (a rewind, a
// replay, the autosave, a watcher) never generates a floor: each comes as a keyframe.
#pragma once

#include "underheel/game/events.h"
#include "underheel/game/world.h"

// The whole world, as it stood after `tick` of the timeline's ticks.
typedef struct {
    int tick;
    WorldImage *image;
} Keyframe;

// Start from {0}. Its ticks count from 0, whatever the run's own clock says.
typedef struct {
    Commands *commands; // The one at N leads from tick N to the next.
    int tick_count;
    Keyframe *keyframes; // In order, and at most one a tick.
    int keyframe_count;
} Timeline;

// Empties it, and frees its memory.
void timeline_clear(Timeline *timeline);
// `world` is what the commands led to. It becomes a keyframe if it is on a new floor.
void timeline_add_tick(Timeline *timeline, Commands commands, const World *world);
// At the end, in place of any that is there.
void timeline_add_keyframe(Timeline *timeline, const World *world);
// The same, for an image that it takes over.
void timeline_add_image(Timeline *timeline, WorldImage *image);
// For a timeline that need only reach `ticks` back. Call it before each step of the world: now and
// then it adds a keyframe, and drops all before the previous one.
void timeline_keep_recent(Timeline *timeline, const World *world, int ticks);

// The last one at or before this tick, or NULL.
const Keyframe *timeline_keyframe_before(const Timeline *timeline, int tick);
// Sets `world` to what it was at this tick, which a keyframe must precede.
void timeline_seek(const Timeline *timeline, int tick, World *world);
// Takes a world from `tick` to the next, with the events of the live one. False if it is out of
// step: it has left a floor that the live one did not, or it differed from the next tick's
// keyframe, which has then replaced it.
bool timeline_step(const Timeline *timeline, int tick, World *world, Events *events);
