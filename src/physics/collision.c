#include "underheel/physics/collision.h"

// Judged by where the feet were a tick ago, so that a drop from any height counts.
static bool comes_down_on(const Body *hero, const Body *monster) {
    const int feet_were = hero->was.y + hero->half.y;
    const int top_was = monster->was.y - monster->half.y;
    return hero->at.y > hero->was.y && feet_were <= top_was + STOMP_DEPTH_UNITS;
}

// The side that the hero is moving into, or none.
static Sides side_met(const Body *hero, const Body *monster) {
    const Point moved = point_subtract(hero->at, hero->was);
    const Point gap = point_subtract(monster->at, hero->was);
    if (moved.x * gap.x + moved.y * gap.y <= 0) {
        return 0;
    }
    const Direction to_hero = direction_of(point_subtract(hero->was, monster->was));
    if (to_hero == monster->facing) {
        return SIDE_FRONT;
    }
    return to_hero == direction_opposite(monster->facing) ? SIDE_BACK : SIDE_FLANKS;
}

static bool swapped_tiles(const Body *a, const Body *b) {
    return !point_equals(a->at, a->was) && point_equals(body_tile(a), tile_under(b->was)) &&
           point_equals(body_tile(b), tile_under(a->was)) &&
           !point_equals(body_tile(a), body_tile(b));
}

Contact collide(const Body *hero, const Body *monster, Sides weak) {
    if (!bodies_overlap(hero, monster) && !swapped_tiles(hero, monster)) {
        return CONTACT_APART;
    }
    if (weak == 0) {
        return CONTACT_HERO_IS_HIT;
    }
    const Sides met = side_met(hero, monster) | (comes_down_on(hero, monster) ? SIDE_TOP : 0U);
    return (met & weak) != 0 ? CONTACT_HERO_STRIKES : CONTACT_HERO_IS_HIT;
}

// Whether anything stops a body from entering this row or column, between two of its coordinates.
static bool line_blocks(const Grid *grid, Direction direction, int line, int from_units,
                        int to_units, TileFlags blocks) {
    for (int along = tile_line(from_units); along <= tile_line(to_units); along++) {
        const Point tile =
            direction_is_horizontal(direction) ? (Point){line, along} : (Point){along, line};
        if (direction == DIRECTION_DOWN && grid->view == VIEW_SIDE
                ? !check_fall(grid, point_step(tile, DIRECTION_UP, 1), blocks)
                : grid_is(grid, tile, blocks & ~(TileFlags)TILE_IS_ONE_WAY)) {
            return true;
        }
    }
    return false;
}

// How much of `distance` a box can go along one axis. Only lines that its edge enters can stop it.
static int free_distance(const Grid *grid, Point at, Point half, Direction direction, int distance,
                         TileFlags blocks) {
    const bool horizontal = direction_is_horizontal(direction);
    const int centre = horizontal ? at.x : at.y;
    const int reach = horizontal ? half.x : half.y;
    const int middle = horizontal ? at.y : at.x;
    const int breadth = horizontal ? half.y : half.x;
    const int sign = direction == DIRECTION_RIGHT || direction == DIRECTION_DOWN ? 1 : -1;

    const int edge = sign > 0 ? centre + reach - 1 : centre - reach;
    int line = tile_line(edge);
    int room = sign > 0 ? (line + 1) * TILE_UNITS - 1 - edge : edge - line * TILE_UNITS;
    for (; room < distance; room += TILE_UNITS) {
        line += sign;
        if (line_blocks(grid, direction, line, middle - breadth, middle + breadth - 1, blocks)) {
            return room;
        }
    }
    return distance;
}

// This rules most platforms out without the division that finds where one is.
static inline bool is_over_track(const Body *body, const Platform *platform, int most_units) {
    const TileBlock track = platform_track(platform);
    return body_feet(body) <= track.last.y * TILE_UNITS &&
           body_feet(body) + most_units >= track.first.y * TILE_UNITS &&
           body->at.x + body->half.x > track.first.x * TILE_UNITS &&
           body->at.x - body->half.x < (track.last.x + 1) * TILE_UNITS;
}

static inline bool is_on_or_above(const Body *body, const Platform *platform, int most_units) {
    if (!is_over_track(body, platform, most_units)) {
        return false;
    }
    const Point corner = platform_corner(platform, body->tick);
    const int gap = corner.y - body_feet(body);
    return gap >= 0 && gap <= most_units && body_is_in_line_with(body, platform, corner);
}

// How much of `distance` a body that is at `at` can fall before it lands on a platform.
__attribute__((noinline)) static int free_fall(const Grid *grid, const Body *body, Point at,
                                               int distance) {
    const Body moved = {.at = at, .half = body->half, .tick = body->tick};
    for (int i = 0; i < grid->platforms.count; i++) {
        const Platform *platform = &grid->platforms.all[i];
        if (is_on_or_above(&moved, platform, distance)) {
            distance = platform_corner(platform, body->tick).y - body_feet(&moved);
        }
    }
    return distance;
}

const Platform *platform_under(const Grid *grid, const Body *body) {
    for (int i = 0; i < grid->platforms.count && body->meets_platforms; i++) {
        if (is_on_or_above(body, &grid->platforms.all[i], 0)) {
            return sweep_ahead(grid, body, DIRECTION_DOWN, 1, BLOCKS_HERO) > 0
                       ? &grid->platforms.all[i]
                       : NULL;
        }
    }
    return NULL;
}

int platform_units_ahead(const Platform *platform, const Body *body, Direction direction) {
    const int left = platform_corner(platform, body->tick).x;
    return direction == DIRECTION_LEFT
               ? body->at.x - body->half.x - left
               : left + platform->width * TILE_UNITS - (body->at.x + body->half.x);
}

// Flattened, so that each direction has its own code. The prover and the bot spend much time here.
__attribute__((flatten)) Point sweep_end(const Grid *grid, const Body *body, Point offset,
                                         TileFlags blocks) {
    Point at = body->at;
    if (offset.x < 0) {
        at.x -= free_distance(grid, at, body->half, DIRECTION_LEFT, -offset.x, blocks);
    } else if (offset.x > 0) {
        at.x += free_distance(grid, at, body->half, DIRECTION_RIGHT, offset.x, blocks);
    }
    if (offset.y < 0) {
        at.y -= free_distance(grid, at, body->half, DIRECTION_UP, -offset.y, blocks);
    } else if (offset.y > 0) {
        const int units = free_distance(grid, at, body->half, DIRECTION_DOWN, offset.y, blocks);
        const bool may_land = body->meets_platforms && (blocks & TILE_IS_ONE_WAY) != 0;
        at.y += may_land ? free_fall(grid, body, at, units) : units;
    }
    return at;
}

__attribute__((flatten)) int sweep_ahead(const Grid *grid, const Body *body, Direction direction,
                                         int units, TileFlags blocks) {
    return free_distance(grid, body->at, body->half, direction, units, blocks);
}

bool box_touches(const Grid *grid, const Body *body, TileFlags flags) {
    const Point first = body_first_tile(body);
    const Point last = body_last_tile(body);
    for (int y = first.y; y <= last.y; y++) {
        for (int x = first.x; x <= last.x; x++) {
            if (grid_is(grid, (Point){x, y}, flags)) {
                return true;
            }
        }
    }
    return false;
}

bool tile_is_safe(const Grid *grid, Point tile) {
    if (!grid_contains(grid, tile) || grid_tile(grid, tile) == TILE_SPRING ||
        grid_is(grid, tile, OBSTACLES | TILE_IS_TRAP | TILE_IS_FLEETING | TILE_IS_HOLE)) {
        return false;
    }
    return grid->view == VIEW_TOP ||
           (!check_fall(grid, tile, BLOCKS_HERO) &&
            !grid_is(grid, point_step(tile, DIRECTION_DOWN, 1), TILE_IS_FLEETING));
}

bool tile_is_walkable(const Grid *grid, Point tile) {
    return !grid_is(grid, tile, TILE_IS_SOLID | TILE_IS_TRAP) &&
           !check_fall(grid, tile, BLOCKS_HERO);
}
