// Playing stock moves from one foothold through the real mover, and costing them. Moves that begin
// with the same commands share those ticks, which are played once.
#pragma once

#include "underheel/base/buffer.h"
#include "underheel/bot/move_graph.h"

typedef struct {
    RunnerEvents events; // All that happened on the way.
    bool passed_ladder;
    bool left_ground;
    TileBlock block; // That the hero's body crossed.
} MoveResult;

typedef struct {
    const Belief *belief;
    Point tile;             // The foothold.
    const Platform *aboard; // The one that the moves start from, or NULL.
    Buffer *ticks;          // Its memory, which may serve another tree afterwards.
} MoveTree;

// Forgets all moves. The next start from this runner, with this much cost already spent.
void move_tree_start(const MoveTree *tree, Runner runner, int cost_ticks);
// Appends a link, with ARRAY_APPEND, for each place that the move reaches.
MoveResult move_tree_play(const MoveTree *tree, Move move, Links *links);
// The same for a move whose end is known without playing it.
void move_tree_link(const MoveTree *tree, Links *links, Move move, Point to_tile, int cost_ticks);
// Whether a move that crossed this block might go or cost otherwise, were this tile to change.
bool move_depends_on(TileBlock crossed, Point tile);

// Whether a hero can stay in the tile: on the ground, or on a ladder.
bool tile_is_foothold(const Grid *grid, Point tile);
