#include "underheel/physics/top_down.h"

#include "underheel/physics/collision.h"

int top_down_exits(const Grid *grid, Point tile, Direction heading, bool has_moved,
                   Direction exits[DIRECTION_COUNT]) {
    unsigned open = 0;
#pragma GCC unroll 4
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        open |= (unsigned)tile_is_floor(grid, point_step(tile, way, 1)) << way;
    }
    const unsigned onward = has_moved ? open & ~(1U << direction_opposite(heading)) : open;
    const unsigned ways = onward != 0 ? onward : open;
    int count = 0;
    // With no branch, since the processor cannot foresee a maze.
#pragma GCC unroll 4
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        exits[count] = way;
        count += (int)(ways >> way & 1U);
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
