// How the hero moves. The game, the prover and the bot all call runner_step.
#pragma once

#include "underheel/base/command.h"
#include "underheel/physics/body.h"

enum {
    RUN_TICKS_PER_TILE = 4,
    RUN_SPEED = TILE_UNITS / RUN_TICKS_PER_TILE,

    JUMP_SPEED = 170,
    SLIMED_JUMP_SPEED = 120,
    SPRING_SPEED = 250,
    LIFT_DROP_SPEED = 50, // Through a lift, which would otherwise overtake them going down.
    LEDGE_GRACE_TICKS = 4,
    JUMP_BUFFER_TICKS = 5,

    HOP_ARMED_TICKS = 10,
    HOP_REST_TICKS = 3 * TICKS_PER_SECOND,
    SPRING_TILES = 3,
    FOOTING_MAX_TILES = 2,
};

typedef struct {
    Body body;

    // Side view.
    Command held; // Up and down as they were a tick ago, to tell a fresh press.
    int grace_ticks;
    int jump_buffer_ticks;
    int air_jumps_used;
    bool climbing;
    int platform_number; // From 1: the moving platform that they stand on, or have jumped from.

    // Top-down view.
    int hop_armed_ticks; // While it runs, the next danger is hopped.
    int hop_rest_ticks;  // Each press that arms a hop adds to it.
    int aloft_ticks;     // While it runs, nothing on the floor can touch the hero.
    int carried_tiles;   // Still to go straight on, in the air.
} Runner;

// What relics change. All zero is the plain hero.
typedef struct {
    int extra_jumps; // Hops, in top-down view.
    int hop_rest_cut_ticks;
    bool slime_proof;
} RunnerPerks;

// What happened in a step.
typedef enum {
    RUNNER_JUMPED = 1 << 0, // Or hopped.
    RUNNER_SPRUNG = 1 << 1,
    RUNNER_LANDED = 1 << 2,
    RUNNER_BUMPED_HEAD = 1 << 3,
    RUNNER_TROD_TRAP = 1 << 4, // The tile under its centre is spikes or a trap's plate.
    RUNNER_FELL = 1 << 5,      // Into a pit, or out of the level.
} RunnerEvent;
typedef uint32_t RunnerEvents;

Runner runner_in_tile(const Grid *grid, Point tile);

// One tick, in the grid's view. Shut doors do not stop the hero; opening them is the caller's job.
// In top-down view, a turn and the present direction held together mean "turn when you can".
RunnerEvents runner_step(Runner *runner, const Grid *grid, Command command, RunnerPerks perks);

// The two halves of runner_step.
RunnerEvents runner_step_top_down(Runner *runner, const Grid *grid, Command command,
                                  RunnerPerks perks);
RunnerEvents runner_step_side(Runner *runner, const Grid *grid, Command command, RunnerPerks perks);

// Slime slows a run in top-down view, and weakens a jump in side view.
static inline bool runner_is_in_slime(const Runner *runner, const Grid *grid, RunnerPerks perks) {
    return runner->body.on_ground && !perks.slime_proof &&
           grid_has_flag(grid, body_tile(&runner->body), CELL_SLIME);
}

// Side view: sets `platform_number` by what the hero now stands on.
void runner_note_platform(Runner *runner, const Grid *grid);

static inline bool runner_is_riding(const Runner *runner) {
    return runner->platform_number != 0 && runner->body.on_ground;
}

// Side view: throws the hero upwards, with every jump in the air restored.
void runner_launch(Runner *runner, int speed);
// Top-down view: whether a press of jump would arm a hop.
bool runner_hop_is_ready(const Runner *runner, RunnerPerks perks);
// Top-down view: leaves the ground if a hop is armed. True if the hero is aloft, by this or before.
bool runner_try_hop(Runner *runner);

// Whether the hero counts as in the tile under their centre, for a key or an exit.
static inline bool runner_is_in_tile(const Runner *runner, const Grid *grid) {
    return grid->view == VIEW_SIDE || body_is_on_centre(&runner->body);
}

// The tiles that bear the hero's weight, and so may crumble. Returns how many.
int runner_footing(const Runner *runner, const Grid *grid, Point tiles[FOOTING_MAX_TILES]);
