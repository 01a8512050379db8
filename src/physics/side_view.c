#include "underheel/physics/side_view.h"

bool side_view_fall(Body *body, const Grid *grid, int across, TileFlags blocks) {
    // A body at rest still presses down, which is how it learns that the ground has gone.
    const int down = body->fall_speed == 0 ? GRAVITY : body->fall_speed;
    const Sweep sweep = sweep_box(grid, body, (Point){across, down}, blocks);
    body->at = sweep.at;
    body->on_ground = sweep.stopped_y && down > 0;
    body->fall_speed = sweep.stopped_y ? 0 : int_min(down + GRAVITY, TOP_FALL_SPEED);
    return sweep.stopped_y;
}

PatrolBar side_view_bar(const Grid *grid, const Body *body, Direction direction, bool flies) {
    if (sweep_ahead(grid, body, direction, 1, BLOCKS_MONSTER) == 0) {
        return PATROL_WALL;
    }
    return !flies && check_fall_ahead(grid, body, direction, 1, BLOCKS_MONSTER) ? PATROL_LEDGE
                                                                                : PATROL_CLEAR;
}

bool side_view_turn_back(Body *body, const Grid *grid, bool flies) {
    const Direction back = direction_opposite(body->facing);
    if (side_view_bar(grid, body, back, flies) != PATROL_CLEAR) {
        return false;
    }
    body->facing = back;
    return true;
}

void side_view_walk_platform(Body *body, const Grid *grid, int speed) {
    const Platform *platform = platform_under(grid, body);
    const int units = int_min(speed, platform_units_ahead(platform, body, body->facing));
    body->at = sweep_end(grid, body, direction_offset(body->facing, units), BLOCKS_MONSTER);
}
