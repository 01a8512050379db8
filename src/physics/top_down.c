#include "underheel/physics/top_down.h"

#include "underheel/physics/collision.h"

int top_down_exits(const Grid *grid, Point tile, Direction heading, bool has_moved,
                   Direction exits[DIRECTION_COUNT]) {
    const Direction back = direction_opposite(heading);
    int count = 0;
#pragma GCC unroll 4
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        const bool is_floor = tile_is_floor(grid, point_step(tile, way, 1));
        const bool came_from_there = has_moved && way == back;
        exits[count] = way;
        count += is_floor && !came_from_there ? 1 : 0;
    }
    if (count == 0 && tile_is_floor(grid, point_step(tile, back, 1))) {
        exits[count++] = back;
    }
    return count;
}

bool top_down_choose_exit(const Grid *grid, Point tile, bool has_moved, Random *random,
                          Direction *heading) {
    Direction exits[DIRECTION_COUNT];
    const int count = top_down_exits(grid, tile, *heading, has_moved, exits);
    if (count == 0) {
        return false;
    }
    *heading = exits[count > 1 ? random_below(random, count) : 0];
    return true;
}
