// Where a hero was at each tick of a run, and when they reached its split points. It holds no
// commands, so it means the same under any rules.
#pragma once

#include "underheel/game/events.h"
#include "underheel/game/world.h"

typedef enum {
    SPLIT_FLOOR,
    SPLIT_KEY,
    SPLIT_GATE,
    SPLIT_PHASE, // Of a boss.
    SPLIT_FINISH,
    SPLIT_KIND_COUNT,
} SplitKind;

// A point at which two runs' times are compared.
typedef struct {
    SplitKind kind;
    int number;      // Tells apart those of one kind.
    uint64_t layout; // Of its floor, or 0 for a point that runs share whichever exits they take.
    int64_t tick;    // Of the run.
} Split;

// Ticks at one velocity.
typedef struct {
    int last_tick; // Of the floor.
    Point last_at;
    Point step; // In units a tick.
    Direction facing;
} TrackMove;

// Moves on one floor, with no gap. A run that is resumed starts another.
typedef struct {
    uint64_t layout;
    int first_tick; // Of the floor.
    int first_move;
    int move_count; // At least 1.
} TrackLeg;

// Start from {0}.
typedef struct {
    TrackLeg *legs;
    TrackMove *moves;
    Split *splits;
    int leg_count;
    int move_count;
    int split_count;
} Track;

// Empties it, and frees its memory.
void track_clear(Track *track);

// Tells this floor from any other, and stays the same as it is played.
uint64_t track_layout_of(const World *world);
// The split point that a tick has reached, if any. `layout` is that of the world's floor.
bool track_split_of(const World *world, uint64_t layout, const Events *events, Split *split);

// A crash can leave ticks in a track that were then played again. These give the later.
bool track_has_floor(const Track *track, uint64_t layout);
// Sets the body's places and facing. False if the hero was not on that floor at that tick of it.
bool track_find_body(const Track *track, uint64_t layout, int64_t floor_tick, Body *body);
// The track's own split at the same point, or NULL.
const Split *track_find_split(const Track *track, const Split *point);
