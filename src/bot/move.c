#include "underheel/bot/move.h"

#include "underheel/base/array.h"
#include "underheel/physics/collision.h"

#define BEAT(number) (1U << (number))

enum {
    // A body this far off a column's centre still fits a gap one tile wide.
    COLUMN_SLACK_UNITS = HALF_TILE_UNITS - BODY_HALF_UNITS,
    JUMP_BEATS = 8,
    SINGLE = MOVE_SINGLE_JUMP,
    HIGH = MOVE_HIGH_JUMP,
    LONG = BEAT(0) | BEAT(4),
};

static const Move leaps[] = {
    {.jumps = SINGLE, .across = 1},
    {.jumps = SINGLE, .across = 2},
    {.jumps = SINGLE, .across = 3},
    {.jumps = SINGLE, .across = 4},
    {.jumps = SINGLE, .across = 5},
    {.jumps = HIGH, .across = 1, .turn_beat = 3},
    {.jumps = HIGH, .across = 2, .turn_beat = 2},
    {.jumps = HIGH, .across = 4},
    {.jumps = HIGH, .across = 6},
    {.jumps = LONG, .across = 7},
    {.jumps = LONG, .across = 9},
    // Round the end of an overhang.
    {.jumps = HIGH, .via = 1, .turn_beat = 3},
};

static const Move short_leaps[] = {
    {.jumps = SINGLE, .across = 3},
    {.jumps = HIGH, .across = 2, .turn_beat = 2},
};

static const Move drops[] = {
    {.across = 2},
    {.across = 3},
    {.across = 5},
    {.via = 1, .turn_beat = 2},
    {.via = 1, .turn_beat = 4},
    {.jumps = BEAT(3), .across = 4},
    {.jumps = BEAT(3), .across = 7},
    {.jumps = BEAT(1) | BEAT(3), .across = 5},
    {.jumps = BEAT(1) | BEAT(5), .across = 8},
    {.jumps = BEAT(1) | BEAT(5), .across = 10},
    {.jumps = BEAT(1) | BEAT(5), .across = 12},
};

// The last jump is made near the top of the bounce.
static const Move bounces[] = {
    {.via = 1, .turn_beat = 3, .across = 3},
    {.via = 1, .turn_beat = 3, .across = -2},
    {.jumps = BEAT(4), .via = 1, .turn_beat = 5, .across = 3},
    {.jumps = BEAT(4), .via = 1, .turn_beat = 5, .across = -1},
    {.jumps = BEAT(4), .via = 1, .turn_beat = 2, .across = -5},
    {.jumps = BEAT(4), .via = 1, .turn_beat = 2, .across = 7},
    {.jumps = BEAT(4) | BEAT(6), .via = 1, .turn_beat = 7, .across = 3},
};

const Moves move_bounces = {bounces, COUNT_OF(bounces)};
const Moves move_leaps = {leaps, COUNT_OF(leaps)};
const Moves move_short_leaps = {short_leaps, COUNT_OF(short_leaps)};
const Moves move_drops = {drops, COUNT_OF(drops)};

Move move_step(View view, Direction way) {
    if (view == VIEW_SIDE && direction_is_horizontal(way)) {
        return (Move){.across = (int8_t)direction_offset(way, 1).x};
    }
    return (Move){.buttons = (uint8_t)command_towards(way)};
}

Move move_mirrored(Move move) {
    move.via = (int8_t)-move.via;
    move.across = (int8_t)-move.across;
    return move;
}

Point move_foothold(const Runner *runner, const Grid *grid) {
    const Point tile = body_tile(&runner->body);
    const Platform *platform =
        runner_is_riding(runner) ? platform_under(grid, &runner->body) : NULL;
    if (platform != NULL) {
        const TileBlock track = platform_track(platform);
        return (Point){int_clamp(tile.x, track.first.x, track.last.x), tile.y};
    }
    Point footing[2];
    if (grid->view == VIEW_TOP || runner_footing(runner, grid, footing) < 2 ||
        !check_fall(grid, tile, BLOCKS_HERO)) {
        return tile;
    }
    return (Point){footing[footing[0].x == tile.x ? 1 : 0].x, tile.y};
}

bool move_has_footing(const Runner *runner) {
    return runner->body.on_ground || runner->climbing;
}

Motion motion_start(Move move, const Runner *runner, const Grid *grid) {
    const bool stays = move.via == 0 && abs(move.across) <= (move.jumps == 0 ? 1 : 0);
    return (Motion){.move = move,
                    .column = move_foothold(runner, grid).x,
                    .is_carried = stays && runner_is_riding(runner)};
}

// -1, 0 or 1.
static int steering(const Motion *motion, const Body *body) {
    const Move *move = &motion->move;
    if (motion->is_carried) {
        return motion->ticks < BEAT_TICKS ? move->across : 0;
    }
    const bool has_turned = motion->ticks >= move->turn_beat * BEAT_TICKS;
    const Point aim = {motion->column + (has_turned ? move->across : move->via), 0};
    const int gap = tile_centre(aim).x - body->at.x;
    const int slack = motion->is_rough ? HALF_TILE_UNITS - 1 : COLUMN_SLACK_UNITS;
    return abs(gap) > slack ? int_sign(gap) : 0;
}

static Command side_view_buttons(const Motion *motion, const Runner *runner, const Grid *grid) {
    const int across = steering(motion, &runner->body);
    if (across != 0) {
        return across < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    }
    const bool grabs =
        motion->move.grabs && grid_is(grid, body_tile(&runner->body), TILE_IS_CLIMBABLE);
    return grabs ? BUTTON_UP : 0;
}

Command motion_advance(Motion *motion, const Runner *runner, const Grid *grid) {
    const Move *move = &motion->move;
    const int beat = motion->ticks / BEAT_TICKS;
    Command command = motion->ticks == 0 ? move->buttons : 0;
    if (beat == 0) {
        command |= move->buttons & (Command)BUTTONS_HELD;
    }
    if (motion->ticks % BEAT_TICKS == 0 && beat < JUMP_BEATS && (move->jumps & BEAT(beat)) != 0) {
        command |= BUTTON_JUMP;
    }
    if (grid->view == VIEW_SIDE) {
        command |= side_view_buttons(motion, runner, grid);
    }
    motion->ticks++;
    return command;
}

static bool is_on_rung(const Body *body) {
    return (body_foot_tile(body).y + 1) * TILE_UNITS - body_feet(body) < RUN_SPEED;
}

bool motion_is_over(const Motion *motion, const Runner *runner, const Grid *grid) {
    const Body *body = &runner->body;
    if (motion->ticks >= MOVE_MAX_TICKS) {
        return true;
    }
    if (grid->view == VIEW_TOP) {
        const bool moved = !point_equals(body->at, body->was);
        return body_is_on_centre(body) && runner->carried_tiles == 0 &&
               motion->ticks >= (moved ? 1 : BEAT_TICKS);
    }
    if (!move_has_footing(runner) || motion->ticks < BEAT_TICKS ||
        (runner->climbing && motion->move.grabs && !is_on_rung(body))) {
        return false;
    }
    // A column would only slip by a rider.
    return steering(motion, body) == 0 || (motion->move.jumps != 0 && runner_is_riding(runner)) ||
           body->at.x == body->was.x;
}
