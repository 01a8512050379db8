// The bot's stock moves, each from one foothold to the next, and the commands that make them.
#pragma once

#include "underheel/physics/runner.h"

// The bot times its presses no finer than this, and thinks no more often.
enum {
    BEAT_TICKS = RUN_TICKS_PER_TILE,
    MOVE_MAX_TICKS = 20 * BEAT_TICKS,
};

// Sets of beats that start with a jump.
enum {
    MOVE_SINGLE_JUMP = 1,
    MOVE_HIGH_JUMP = 1 | 1 << 2,
};

// From leaving the ground to coming down on a monster, with one jump and with two.
enum {
    STOMP_TICKS = 14,
    HIGH_STOMP_TICKS = 24,
};

// All zero is a wait of one beat.
typedef struct {
    uint8_t buttons; // For the first beat: a top-down step, a climb or a drop, act or use.
    uint8_t jumps;   // A bit for each beat that starts with a jump, or a hop.
    // Side view: it steers for the column `via` from its foothold until `turn_beat`, then `across`.
    int8_t via;
    uint8_t turn_beat;
    int8_t across;
    bool grabs;    // Takes hold of a ladder in that column.
    bool is_timed; // It needs a moving platform to be in the right place, or waits for one.
} Move;

// A move under way.
typedef struct {
    Move move;
    int column; // Of its foothold.
    int ticks;
    bool is_rough;   // Anywhere in the column that it steers for will do.
    bool is_carried; // It stays on a moving platform, and so keeps to no column.
} Motion;

typedef struct {
    const Move *all;
    int count;
} Moves;

// Side view, to the right: leaps from a foothold, and the ways to go on from a step into the air.
extern const Moves move_leaps;
extern const Moves move_drops;
// The ways to go on from a step onto a spring.
extern const Moves move_bounces;
// One leap of each height is enough from open ground, where it can start from any tile.
extern const Moves move_short_leaps;

Move move_step(View view, Direction way);
Move move_mirrored(Move move);

// The tile that the hero stands in or, on the lip of a ledge or a track, the one that has the
// ground.
Point move_foothold(const Runner *runner, const Grid *grid);
// On the ground or on a ladder.
bool move_has_footing(const Runner *runner);

Motion motion_start(Move move, const Runner *runner, const Grid *grid);
// The command for its next tick.
Command motion_advance(Motion *motion, const Runner *runner, const Grid *grid);
bool motion_is_over(const Motion *motion, const Runner *runner, const Grid *grid);
