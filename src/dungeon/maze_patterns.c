// A maze's first corridors, all joined.
#include "dungeon/maze.h"

enum {
    BLOCK_TILES = 4, // From one corridor to the next, with room for an alcove between them.
    LARGEST_BIN_WIDTH = 10,
    LARGEST_BIN_HEIGHT = 6,
    MAX_BINS = 128,
    CAVE_SPACING_TILES = 6,
    CAVE_SCATTER_TILES = 4,
    MAX_CAVE_COLUMNS = 32,
    SPOKE_FEWEST_TILES = 8,
    SPOKE_MOST_TILES = 12,
    BASIN_HEIGHT = 6,
    NARROWEST_BASIN = 12,
    WIDEST_BASIN = 18,
    COG_WIDTH = 12,
    COG_HEIGHT = 8,
};

static TileBlock whole_floor(const Grid *grid) {
    return (TileBlock){{1, 1}, {grid->width - 2, grid->height - 2}};
}

// One of `lowest`, two more, four more and so on.
static int random_in_twos(Random *random, int lowest, int highest) {
    return lowest + 2 * random_below(random, (highest - lowest) / 2 + 1);
}

// Straight aisles that end on each other, like the joints of brickwork.
static void dig_aisles(Draft *draft) {
    Grid *grid = &draft->level->grid;
    TileBlock bins[MAX_BINS] = {whole_floor(grid)};
    for (int count = 1; count > 0;) {
        const TileBlock bin = bins[--count];
        const Point span = point_subtract(bin.last, bin.first);
        maze_dig_outline(grid, bin.first, bin.last);
        if (span.x <= LARGEST_BIN_WIDTH && span.y <= LARGEST_BIN_HEIGHT) {
            continue;
        }
        TileBlock before = bin;
        TileBlock after = bin;
        if (span.x * LARGEST_BIN_HEIGHT > span.y * LARGEST_BIN_WIDTH) {
            after.first.x += random_in_twos(&draft->random, BLOCK_TILES, span.x - BLOCK_TILES);
            before.last.x = after.first.x;
        } else {
            after.first.y += random_in_twos(&draft->random, BLOCK_TILES, span.y - BLOCK_TILES);
            before.last.y = after.first.y;
        }
        bins[count++] = before;
        bins[count++] = after;
    }
}

// Rows of tombs, the same on both sides of a nave.
static void dig_tombs(Draft *draft) {
    Grid *grid = &draft->level->grid;
    const int nave = grid->width / 2;
    for (int top = 1; top + BLOCK_TILES < grid->height; top += BLOCK_TILES) {
        int reach = random_in_twos(&draft->random, 0, BLOCK_TILES);
        for (; reach < nave - BLOCK_TILES;
             reach += random_in_twos(&draft->random, BLOCK_TILES, 2 * BLOCK_TILES)) {
            maze_dig_outline(grid, (Point){nave - reach, top},
                             (Point){nave + reach, top + BLOCK_TILES});
        }
        maze_dig_outline(grid, (Point){1, top}, (Point){grid->width - 2, top + BLOCK_TILES});
    }
}

static void dig_tunnel(Draft *draft, Point from, Point to) {
    while (!point_equals(from, to)) {
        const Point gap = point_subtract(to, from);
        const bool across = random_below(&draft->random, abs(gap.x) + abs(gap.y)) < abs(gap.x);
        const Direction way = direction_of(across ? (Point){gap.x, 0} : (Point){0, gap.y});
        for (int i = 0; i < 2; i++) {
            from = point_step(from, way, 1);
            grid_put_tile(&draft->level->grid, from, TILE_FLOOR);
        }
    }
}

// A net of crooked tunnels between scattered knots.
static void dig_tunnels(Draft *draft) {
    const TileBlock floor = whole_floor(&draft->level->grid);
    Point knots[MAX_CAVE_COLUMNS];
    for (int y = 1; y <= floor.last.y; y += CAVE_SPACING_TILES) {
        for (int x = 1, column = 0; x <= floor.last.x; x += CAVE_SPACING_TILES, column++) {
            const Point knot = {
                random_in_twos(&draft->random, x, int_min(x + CAVE_SCATTER_TILES, floor.last.x)),
                random_in_twos(&draft->random, y, int_min(y + CAVE_SCATTER_TILES, floor.last.y))};
            grid_put_tile(&draft->level->grid, knot, TILE_FLOOR);
            if (x > 1) {
                dig_tunnel(draft, knots[column - 1], knot);
            }
            if (y > 1) {
                dig_tunnel(draft, knots[column], knot);
            }
            knots[column] = knot;
        }
    }
}

// Joins one side of a ring to the ring outside it.
static void dig_spokes(Draft *draft, Point corner, Direction along, int length) {
    const Direction outwards = direction_opposite(direction_clockwise(along));
    int passed = random_in_twos(&draft->random, 0, int_min(length, SPOKE_FEWEST_TILES));
    for (; passed <= length;
         passed += random_in_twos(&draft->random, SPOKE_FEWEST_TILES, SPOKE_MOST_TILES)) {
        const Point foot = point_step(corner, along, passed);
        dig_tunnel(draft, foot, point_step(foot, outwards, BLOCK_TILES));
    }
}

// Long lanes in rings, one inside another.
static void dig_rings(Draft *draft) {
    TileBlock ring = whole_floor(&draft->level->grid);
    maze_dig_outline(&draft->level->grid, ring.first, ring.last);
    while (ring.last.y - ring.first.y >= 2 * BLOCK_TILES) {
        const Point first = point_add(ring.first, (Point){BLOCK_TILES, BLOCK_TILES});
        const Point last = point_subtract(ring.last, (Point){BLOCK_TILES, BLOCK_TILES});
        maze_dig_outline(&draft->level->grid, first, last);
        dig_spokes(draft, first, DIRECTION_RIGHT, last.x - first.x);
        dig_spokes(draft, (Point){last.x, first.y}, DIRECTION_DOWN, last.y - first.y);
        dig_spokes(draft, last, DIRECTION_LEFT, last.x - first.x);
        dig_spokes(draft, (Point){first.x, last.y}, DIRECTION_UP, last.y - first.y);
        ring = (TileBlock){first, last};
    }
}

// Long galleries with few ways between them, which leaves rock for canals to cut through.
static void dig_galleries(Draft *draft) {
    Grid *grid = &draft->level->grid;
    const Point last = whole_floor(grid).last;
    for (int top = 1, bottom; top < last.y; top = bottom) {
        bottom = top + BASIN_HEIGHT + BLOCK_TILES > last.y ? last.y : top + BASIN_HEIGHT;
        maze_dig_outline(grid, (Point){1, top}, (Point){last.x, bottom});
        for (int x = 1 + random_in_twos(&draft->random, BLOCK_TILES, NARROWEST_BASIN);
             x + BLOCK_TILES <= last.x;
             x += random_in_twos(&draft->random, NARROWEST_BASIN, WIDEST_BASIN)) {
            maze_dig_outline(grid, (Point){x, top}, (Point){x, bottom});
        }
    }
}

// A cog that the floor's edge cuts short is kept if it is still a loop round some rock.
static void dig_cog_lattice(Grid *grid, Point first_tile) {
    const Point last = whole_floor(grid).last;
    for (int y = first_tile.y; y + BLOCK_TILES <= last.y; y += COG_HEIGHT + BLOCK_TILES) {
        for (int x = first_tile.x; x + BLOCK_TILES <= last.x; x += COG_WIDTH + BLOCK_TILES) {
            const Point end = {int_min(x + COG_WIDTH, last.x), int_min(y + COG_HEIGHT, last.y)};
            maze_dig_outline(grid, (Point){int_max(x, 1), y}, end);
        }
    }
}

// Loops that mesh at their corners, in crossroads where a door's swing changes the ways.
static void dig_cogs(Draft *draft) {
    dig_cog_lattice(&draft->level->grid, (Point){1, 1});
    dig_cog_lattice(&draft->level->grid,
                    (Point){1 - 2 * BLOCK_TILES, 1 + COG_HEIGHT - BLOCK_TILES});
}

void maze_dig_corridors(Draft *draft, MazePattern pattern) {
    static void (*const diggers[PATTERN_COUNT])(Draft * draft) = {
        [PATTERN_AISLES] = dig_aisles,       [PATTERN_TOMBS] = dig_tombs,
        [PATTERN_TUNNELS] = dig_tunnels,     [PATTERN_RINGS] = dig_rings,
        [PATTERN_GALLERIES] = dig_galleries, [PATTERN_COGS] = dig_cogs,
    };
    diggers[pattern](draft);
}
