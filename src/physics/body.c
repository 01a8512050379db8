#include "underheel/physics/body.h"

#include "underheel/physics/collision.h"

Body body_in_tile(const Grid *grid, Point tile, Point half, Direction facing) {
    Body body = {.at = tile_centre(tile), .half = half, .facing = facing, .on_ground = true};
    if (grid->view == VIEW_SIDE) {
        body.at.y += HALF_TILE_UNITS - half.y;
        body.on_ground = sweep_box(grid, &body, (Point){0, 1}, BLOCKS_MONSTER).stopped_y;
    }
    body.was = body.at;
    return body;
}

Body body_of_tile_approach(const Grid *grid, Point tile) {
    const int half = grid->view == VIEW_TOP ? TILE_UNITS - BODY_HALF_UNITS : HALF_TILE_UNITS;
    return (Body){.at = tile_centre(tile), .half = {half, half}};
}
