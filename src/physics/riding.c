#include "underheel/physics/riding.h"

// False if a ceiling is in the way.
static bool raise_onto(Body *body, const Grid *grid, int top, TileFlags blocks) {
    body->at = sweep_end(grid, body, (Point){0, top - body_feet(body)}, blocks);
    return body_feet(body) == top;
}

void riding_begin(Body *body, const Grid *grid, uint32_t tick, TileFlags blocks) {
    body->meets_platforms = grid->platforms.count > 0;
    body->tick = body->meets_platforms ? tick : 0;
    for (int i = 0; i < grid->platforms.count; i++) {
        const Platform *platform = &grid->platforms.all[i];
        const Point corner = platform_corner(platform, tick);
        const int depth = body_feet(body) - corner.y;
        if (depth >= 0 && depth < TILE_UNITS && body_is_in_line_with(body, platform, corner)) {
            body->on_ground = raise_onto(body, grid, corner.y, blocks);
            body->was = body->at;
        }
    }
}

static bool is_in_way_of_lift(const Body *body, const Platform *platform) {
    const TileBlock track = platform_track(platform);
    return platform_is_lift(platform) && body_feet(body) > track.first.y * TILE_UNITS &&
           body_feet(body) <= track.last.y * TILE_UNITS &&
           body_is_in_line_with(body, platform, platform_home(platform));
}

static void meet_rising_lifts(Body *body, const Grid *grid, uint32_t earlier_tick,
                              TileFlags blocks) {
    for (int i = 0; i < grid->platforms.count; i++) {
        const Platform *lift = &grid->platforms.all[i];
        if (!is_in_way_of_lift(body, lift)) {
            continue;
        }
        const int top = platform_corner(lift, body->tick).y;
        if (body_feet(body) > top && body_feet(body) <= platform_corner(lift, earlier_tick).y &&
            raise_onto(body, grid, top, blocks)) {
            body->fall_speed = 0;
        }
    }
}

static Point platform_offset(const Platform *platform, uint32_t from_tick, uint32_t to_tick) {
    return point_subtract(platform_corner(platform, to_tick), platform_corner(platform, from_tick));
}

bool riding_is_level_with_track(const Body *body, const Platforms *platforms) {
    for (int i = 0; i < platforms->count; i++) {
        const TileBlock track = platform_track(&platforms->all[i]);
        if (body_feet(body) >= track.first.y * TILE_UNITS &&
            body_feet(body) <= track.last.y * TILE_UNITS) {
            return true;
        }
    }
    return false;
}

static void go_with_platforms(Body *body, const Grid *grid, uint32_t tick, TileFlags blocks) {
    const uint32_t earlier_tick = body->tick;
    const Platform *platform = body->on_ground ? platform_under(grid, body) : NULL;
    body->tick = tick;
    if (platform != NULL) {
        body->at = sweep_end(grid, body, platform_offset(platform, earlier_tick, tick), blocks);
    }
    // One that rises as fast as a lift stays ahead of it.
    if (body->fall_speed > -PLATFORM_SPEED) {
        meet_rising_lifts(body, grid, earlier_tick, blocks);
    }
}

void riding_advance(Body *body, const Grid *grid, uint32_t tick, TileFlags blocks) {
    if (riding_is_level_with_track(body, &grid->platforms)) {
        go_with_platforms(body, grid, tick, blocks);
    }
    body->tick = tick;
    // Between two rows only a platform is ground.
    if (body->on_ground && tile_remainder(body_feet(body)) != 0) {
        body->on_ground = platform_under(grid, body) != NULL;
    }
}

void riding_keep_pace(Body *body, const Grid *grid, const Platform *platform, TileFlags blocks) {
    const Point corner = platform_corner(platform, body->tick);
    if (body_feet(body) <= corner.y && body_is_in_line_with(body, platform, corner)) {
        const Point across = {platform_offset(platform, body->tick, body->tick + 1).x, 0};
        body->at = sweep_end(grid, body, across, blocks);
    }
}
