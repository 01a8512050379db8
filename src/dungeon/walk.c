#include "underheel/dungeon/walk.h"

#include <string.h>

void walk_from(Walk *walk, const Grid *grid, Point tile, WalkTest passes, int max_steps) {
    Point queue[WALK_MAX_CELLS];
    int length = 0;
    memset(walk->steps, WALK_UNREACHED,
           (size_t)grid->width * (size_t)grid->height * sizeof *walk->steps);
    walk->steps[grid_index(grid, tile)] = 0;
    queue[length++] = tile;
    for (int i = 0; i < length; i++) {
        walk->furthest = walk_steps(walk, grid, queue[i]);
        for (Direction way = 0; way < DIRECTION_COUNT && walk->furthest < max_steps; way++) {
            const Point next = point_step(queue[i], way, 1);
            if (walk_steps(walk, grid, next) == WALK_UNREACHED && passes(grid, next)) {
                walk->steps[grid_index(grid, next)] = (int16_t)(walk->furthest + 1);
                queue[length++] = next;
            }
        }
    }
}

bool walk_back(const Walk *walk, const Grid *grid, Point *tile) {
    const int steps = walk_steps(walk, grid, *tile);
    for (Direction way = 0; way < DIRECTION_COUNT && steps > 0; way++) {
        const Point next = point_step(*tile, way, 1);
        if (walk_steps(walk, grid, next) == steps - 1) {
            *tile = next;
            return true;
        }
    }
    return false;
}
