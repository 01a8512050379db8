#include "underheel/game/foresight.h"

#include "underheel/base/array.h"
#include "underheel/physics/side_view.h"
#include "underheel/physics/top_down.h"

int foresee_lane(const World *world, Point tile, Direction direction) {
    int tiles = 0;
    Point next = point_step(tile, direction, 1);
    while (grid_contains(&world->grid, next) && !grid_is(&world->grid, next, BLOCKS_MISSILE)) {
        tiles++;
        next = point_step(next, direction, 1);
    }
    return tiles;
}

Direction foresee_ricochet(const World *world, Point tile, Direction heading) {
    const bool is_top_down = world->grid.view == VIEW_TOP;
    const Direction first =
        is_top_down ? direction_clockwise(heading) : direction_opposite(heading);
    const Direction ways[] = {heading, first, direction_opposite(first)};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        if (!grid_is(&world->grid, point_step(tile, ways[i], 1), BLOCKS_MISSILE)) {
            return ways[i];
        }
    }
    return heading;
}

int foresee_path(const World *world, const Monster *monster, Point tiles[], int capacity) {
    Body body = monster->body;
    Random random = monster->random;
    if (monster->mood == MOOD_GLARING) {
        body.facing = direction_opposite(body.facing);
    }
    int count = 0;
    for (; count < capacity; count++) {
        if (body_is_on_centre(&body) &&
            !top_down_choose_exit(&world->grid, body_tile(&body), monster->has_moved || count > 0,
                                  &random, &body.facing)) {
            break;
        }
        body_advance(&body, &world->grid, TILE_UNITS, BLOCKS_STEP);
        tiles[count] = body_tile(&body);
    }
    return count;
}

void foresee_patrol(const World *world, const Monster *monster, Point ends[2]) {
    const bool flies = monster_has(monster, TRAIT_FLIES);
    for (int end = 0; end < 2; end++) {
        Body body = monster->body;
        body.facing = end == 0 ? DIRECTION_LEFT : DIRECTION_RIGHT;
        while (side_view_bar(&world->grid, &body, body.facing, flies) == PATROL_CLEAR) {
            body_advance(&body, &world->grid, TILE_UNITS, BLOCKS_MONSTER);
        }
        ends[end] = body_foot_tile(&body);
    }
}
