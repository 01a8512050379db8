#include "view/rock.h"

#include "underheel/game/sight.h"

enum { THICKEST_ROCK_TILES = 12 };

bool rock_is_buried(const Grid *grid, Point tile) {
    for (int y = tile.y - 1; y <= tile.y + 1; y++) {
        for (int x = tile.x - 1; x <= tile.x + 1; x++) {
            if (!rock_is_at(grid, (Point){x, y})) {
                return false;
            }
        }
    }
    return true;
}

static bool ends_at_known_wall(const World *world, Point tile, Direction way) {
    for (int i = 1; i <= THICKEST_ROCK_TILES; i++) {
        const Point next = point_step(tile, way, i);
        if (!rock_is_at(&world->grid, next)) {
            return false;
        }
        if (sight_knows(world, next)) {
            return true;
        }
    }
    return false;
}

bool rock_is_enclosed(const World *world, Point tile) {
    return rock_is_buried(&world->grid, tile) &&
           ((ends_at_known_wall(world, tile, DIRECTION_UP) &&
             ends_at_known_wall(world, tile, DIRECTION_DOWN)) ||
            (ends_at_known_wall(world, tile, DIRECTION_LEFT) &&
             ends_at_known_wall(world, tile, DIRECTION_RIGHT)));
}
