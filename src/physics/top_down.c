#include "underheel/physics/top_down.h"

#include "underheel/physics/collision.h"

int top_down_exits(const Grid *grid, Point tile, Direction heading, bool has_moved,
                   Direction exits[DIRECTION_COUNT]) {
    unsigned open = 0;
#pragma GCC unroll 4
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        open |= tile_is_floor(grid, point_step(tile, way, 1)) ? 1U << way : 0;
    }
    const unsigned onward = has_moved ? open & ~(1U << direction_opposite(heading)) : open;
    int count = 0;
    for (unsigned ways = onward != 0 ? onward : open; ways != 0; ways &= ways - 1) {
        exits[count++] = (Direction)__builtin_ctz(ways);
    }
    return count;
}

__attribute__((flatten)) bool top_down_choose_exit(const Grid *grid, Point tile, bool has_moved,
                                                   Random *random, Direction *heading) {
    Direction exits[DIRECTION_COUNT];
    const int count = top_down_exits(grid, tile, *heading, has_moved, exits);
    if (count == 0) {
        return false;
    }
    *heading = exits[count > 1 ? random_below(random, count) : 0];
    return true;
}
