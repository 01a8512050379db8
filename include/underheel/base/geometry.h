// Integer time and space. X grows to the right and Y grows downwards.
#pragma once

#include <stdbool.h>
#include <stdlib.h>

enum {
    NS_PER_MS = 1000000,
    MS_PER_SECOND = 1000,
    SECONDS_PER_MINUTE = 60,
    TICKS_PER_SECOND = 25,
    TICK_MS = MS_PER_SECOND / TICKS_PER_SECOND,
    TILE_UNITS = 240,
    HALF_TILE_UNITS = TILE_UNITS / 2,
    BIAS_TILES = 1 << 16, // Makes any coordinate positive, so that it divides simply.
};

// In tiles where its name says "tile", otherwise in units.
typedef struct {
    int x;
    int y;
} Point;

// Clockwise, so that turning is arithmetic.
typedef enum {
    DIRECTION_LEFT,
    DIRECTION_UP,
    DIRECTION_RIGHT,
    DIRECTION_DOWN,
    DIRECTION_COUNT,
} Direction;

const char *direction_name(Direction direction);

static inline int int_min(int a, int b) {
    return a < b ? a : b;
}

static inline int int_max(int a, int b) {
    return a > b ? a : b;
}

static inline int int_clamp(int value, int lowest, int highest) {
    return int_min(int_max(value, lowest), highest);
}

// Into the range from 0 to `count` - 1, as when going round a list in either direction.
static inline int int_wrap(int value, int count) {
    return (value % count + count) % count;
}

static inline int int_sign(int value) {
    return (value > 0) - (value < 0);
}

// To the nearest, and a half away from zero. The divisor is positive.
static inline int int_divide_rounded(int dividend, int divisor) {
    return (2 * dividend + int_sign(dividend) * divisor) / (2 * divisor);
}

static inline Direction direction_opposite(Direction direction) {
    return (Direction)((direction + 2U) % DIRECTION_COUNT);
}

static inline Direction direction_clockwise(Direction direction) {
    return (Direction)((direction + 1U) % DIRECTION_COUNT);
}

static inline bool direction_is_horizontal(Direction direction) {
    return direction == DIRECTION_LEFT || direction == DIRECTION_RIGHT;
}

static inline Point direction_offset(Direction direction, int distance) {
    static const Point unit[DIRECTION_COUNT] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
    return (Point){unit[direction].x * distance, unit[direction].y * distance};
}

// The way that an offset mostly points. A tie is horizontal.
static inline Direction direction_of(Point offset) {
    if (abs(offset.x) >= abs(offset.y)) {
        return offset.x < 0 ? DIRECTION_LEFT : DIRECTION_RIGHT;
    }
    return offset.y < 0 ? DIRECTION_UP : DIRECTION_DOWN;
}

static inline bool point_equals(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

static inline Point point_add(Point a, Point b) {
    return (Point){a.x + b.x, a.y + b.y};
}

static inline Point point_subtract(Point a, Point b) {
    return (Point){a.x - b.x, a.y - b.y};
}

static inline Point point_step(Point from, Direction direction, int distance) {
    return point_add(from, direction_offset(direction, distance));
}

// How far a point lies in a direction, from the origin.
static inline int point_along(Point point, Direction direction) {
    const Point unit = direction_offset(direction, 1);
    return point.x * unit.x + point.y * unit.y;
}

// The larger of the distances across and down: "within N tiles" is a square.
static inline int point_distance(Point a, Point b) {
    return int_max(abs(a.x - b.x), abs(a.y - b.y));
}

// Whether that distance is at most `reach`, which is not negative. It is quicker than measuring.
static inline bool point_is_within(Point a, Point b, int reach) {
    return (unsigned)(a.x - b.x + reach) <= 2U * (unsigned)reach &&
           (unsigned)(a.y - b.y + reach) <= 2U * (unsigned)reach;
}

// The nearest of the eight compass points, with -1, 0 or 1 on each axis.
static inline Point point_bearing(Point from, Point to) {
    const Point gap = point_subtract(to, from);
    return (Point){2 * abs(gap.x) >= abs(gap.y) ? int_sign(gap.x) : 0,
                   2 * abs(gap.y) >= abs(gap.x) ? int_sign(gap.y) : 0};
}

// The distances across and down together: how far it is to walk.
static inline int point_walking_distance(Point a, Point b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

// The row or column that holds a coordinate, rounding down for negative ones too.
static inline int tile_line(int units) {
    return (int)((unsigned)(units + BIAS_TILES * TILE_UNITS) / TILE_UNITS) - BIAS_TILES;
}

// How far into that row or column it is: from 0 to TILE_UNITS - 1.
static inline int tile_remainder(int units) {
    return (int)((unsigned)(units + BIAS_TILES * TILE_UNITS) % TILE_UNITS);
}

static inline Point tile_under(Point units) {
    return (Point){tile_line(units.x), tile_line(units.y)};
}

static inline Point tile_centre(Point tile) {
    return (Point){tile.x * TILE_UNITS + HALF_TILE_UNITS, tile.y * TILE_UNITS + HALF_TILE_UNITS};
}

// The tile of a map of this size that is nearest to another.
static inline Point tile_clamped(Point tile, Point size) {
    return (Point){int_clamp(tile.x, 0, size.x - 1), int_clamp(tile.y, 0, size.y - 1)};
}
