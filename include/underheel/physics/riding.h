// How moving platforms move the bodies that meet them. Landing on one is part of sweep_end.
#pragma once

#include "underheel/physics/collision.h"

// Lets a new body meet the grid's platforms, as they are at this tick. A tile says only roughly
// where a platform is, so one that passes through the body's lowest tile takes it on top.
void riding_begin(Body *body, const Grid *grid, uint32_t tick, TileFlags blocks);

// Whether its feet are among the rows of any platform's track.
bool riding_is_level_with_track(const Body *body, const Platforms *platforms);

// Brings a body that meets platforms on to a later tick. It goes with the one that it stands on,
// and any lift that overtakes it, as far as the tiles that `blocks` it allow.
void riding_advance(Body *body, const Grid *grid, uint32_t tick, TileFlags blocks);

// The same for a body in the air, which keeps its place over a platform while it is above it.
// It leaves the body's tick alone.
void riding_keep_pace(Body *body, const Grid *grid, const Platform *platform, TileFlags blocks);
