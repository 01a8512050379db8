// The hero in side view: running, two jumps, ladders, and platforms both one-way and moving.
#include "underheel/physics/riding.h"
#include "underheel/physics/runner.h"
#include "underheel/physics/side_view.h"

static int axis(Command command, Button negative, Button positive) {
    return ((command & positive) != 0) - ((command & negative) != 0);
}

// A ladder at the hero's feet, or one that starts just under them when going down.
static bool ladder_in_reach(const Body *body, const Grid *grid, int vertical) {
    const Point foot = {body->at.x, body_feet(body) - (vertical > 0 ? 0 : 1)};
    return grid_is(grid, tile_under(foot), TILE_IS_CLIMBABLE) ||
           (vertical <= 0 && grid_is(grid, body_tile(body), TILE_IS_CLIMBABLE));
}

static void climb(Runner *runner, const Grid *grid, int vertical) {
    Body *body = &runner->body;
    const int to_rungs = tile_centre(body_tile(body)).x - body->at.x;
    const Sweep sweep =
        sweep_box(grid, body, (Point){to_rungs, vertical * RUN_SPEED}, TILE_IS_SOLID);
    const int row_top = tile_line(body_feet(body) - 1) * TILE_UNITS;
    body->at = sweep.at;
    body->fall_speed = 0;
    body->on_ground = sweep.stopped_y && vertical > 0;
    runner->climbing = !body->on_ground && ladder_in_reach(body, grid, 0);
    runner->air_jumps_used = 0;
    runner->grace_ticks = LEDGE_GRACE_TICKS + 1;

    const bool topped_out = vertical < 0 && !runner->climbing;
    if (topped_out) {
        body->at.y = row_top - body->half.y;
        body->on_ground = true;
    }
}

void runner_launch(Runner *runner, int speed) {
    runner->body.fall_speed = -speed;
    runner->body.on_ground = false;
    runner->climbing = false;
    runner->grace_ticks = 0;
    runner->jump_buffer_ticks = 0;
    runner->air_jumps_used = 0;
}

static bool try_jump(Runner *runner, const Grid *grid, RunnerPerks perks) {
    if (runner->jump_buffer_ticks == 0) {
        return false;
    }
    if (runner->body.on_ground || runner->grace_ticks > 0) {
        const bool slimed = runner_is_in_slime(runner, grid, perks);
        runner_launch(runner, slimed ? SLIMED_JUMP_SPEED : JUMP_SPEED);
        return true;
    }
    const int used = runner->air_jumps_used;
    if (used > perks.extra_jumps) {
        return false;
    }
    runner_launch(runner, JUMP_SPEED);
    runner->air_jumps_used = used + 1;
    return true;
}

static RunnerEvents run_and_fall(Runner *runner, const Grid *grid, int across, bool drops) {
    Body *body = &runner->body;
    const bool was_on_ground = body->on_ground;
    const bool rising = body->fall_speed < 0;
    const TileFlags blocks = drops && was_on_ground ? TILE_IS_SOLID : BLOCKS_HERO;
    const bool is_stopped = side_view_fall(body, grid, across * RUN_SPEED, blocks);
    runner->climbing = false;
    if (!body->on_ground) {
        // The tick of leaving the ground is not one of the ticks of grace.
        runner->grace_ticks = was_on_ground && !drops ? LEDGE_GRACE_TICKS + 1 : runner->grace_ticks;
        return rising && is_stopped ? RUNNER_BUMPED_HEAD : 0;
    }
    runner->air_jumps_used = 0;
    runner->grace_ticks = 0;
    return was_on_ground ? 0 : RUNNER_LANDED;
}

static RunnerEvents tread(Runner *runner, const Grid *grid) {
    const Body *body = &runner->body;
    if (side_view_fell_out(grid, body)) {
        return RUNNER_FELL;
    }
    if (body->fall_speed < 0) {
        return 0;
    }
    const TileKind kind = grid_tile(grid, body_tile(body));
    if (kind == TILE_SPRING) {
        runner_launch(runner, SPRING_SPEED);
        return RUNNER_SPRUNG;
    }
    return (tile_types[kind].flags[VIEW_SIDE] & TILE_IS_TRAP) != 0 ? RUNNER_TROD_TRAP : 0;
}

static RunnerEvents move(Runner *runner, const Grid *grid, Command command, RunnerPerks perks) {
    Body *body = &runner->body;
    const Command fresh = command & ~runner->held;
    const int across = axis(command, BUTTON_LEFT, BUTTON_RIGHT);
    const int vertical = axis(command, BUTTON_UP, BUTTON_DOWN);
    const bool grabs_ladder = vertical != 0 && ladder_in_reach(body, grid, vertical);
    runner->held = command & (BUTTON_UP | BUTTON_DOWN);
    runner->grace_ticks = int_max(runner->grace_ticks - 1, 0);
    runner->jump_buffer_ticks = int_max(runner->jump_buffer_ticks - 1, 0);

    if (across != 0) {
        body->facing = across < 0 ? DIRECTION_LEFT : DIRECTION_RIGHT;
    }
    if ((command & BUTTON_JUMP) != 0 || ((fresh & BUTTON_UP) != 0 && !grabs_ladder)) {
        runner->jump_buffer_ticks = JUMP_BUFFER_TICKS + 1;
    }
    const bool jumped = try_jump(runner, grid, perks);
    if (!jumped && (grabs_ladder || (runner->climbing && across == 0 && vertical == 0))) {
        climb(runner, grid, vertical);
        return tread(runner, grid);
    }
    const bool dives = (fresh & BUTTON_DOWN) != 0 && !jumped && !body->on_ground;
    if (dives) {
        body->fall_speed = TOP_FALL_SPEED;
    }
    const RunnerEvents events = run_and_fall(runner, grid, across, vertical > 0);
    return events | tread(runner, grid) | (jumped ? RUNNER_JUMPED : 0U);
}

void runner_note_platform(Runner *runner, const Grid *grid) {
    if (runner->body.on_ground || runner->climbing) {
        const Platform *platform = runner->climbing ? NULL : platform_under(grid, &runner->body);
        runner->platform_number = platform != NULL ? (int)(platform - grid->platforms.all) + 1 : 0;
    }
}

// The platforms' part of a tick. Steering takes the place of their pace, so a jump from one goes
// no further than any other, and one straight up comes down on the same spot.
static void ride(Runner *runner, const Grid *grid, Command command) {
    Body *body = &runner->body;
    const int number = runner->platform_number;
    const Platform *platform =
        number > 0 && number <= grid->platforms.count ? &grid->platforms.all[number - 1] : NULL;
    if (platform != NULL && !body->on_ground && axis(command, BUTTON_LEFT, BUTTON_RIGHT) == 0) {
        riding_keep_pace(body, grid, platform, BLOCKS_HERO);
    }
    if (runner->climbing) {
        body->tick++;
    } else {
        riding_advance(body, grid, body->tick + 1, BLOCKS_HERO);
    }
    // To be carried across is not to run.
    body->was.x = body->at.x;
    if (platform != NULL && body->on_ground && axis(command, BUTTON_UP, BUTTON_DOWN) > 0) {
        body->fall_speed = platform_is_lift(platform) ? LIFT_DROP_SPEED : 0;
    }
}

__attribute__((noinline)) static RunnerEvents
move_among_platforms(Runner *runner, const Grid *grid, Command command, RunnerPerks perks) {
    ride(runner, grid, command);
    const RunnerEvents events = move(runner, grid, command, perks);
    runner_note_platform(runner, grid);
    return events;
}

RunnerEvents runner_step_side(Runner *runner, const Grid *grid, Command command,
                              RunnerPerks perks) {
    return runner->body.meets_platforms ? move_among_platforms(runner, grid, command, perks)
                                        : move(runner, grid, command, perks);
}
