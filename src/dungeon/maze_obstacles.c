// Traps, doors and casks. Whatever bars a corridor has a dry way round it.
#include "dungeon/maze.h"
#include "underheel/physics/collision.h"

enum {
    MAX_TRAP_TILES = 3,
    DETOUR_STEPS = 44,
    ELBOW_ROOM_TILES = 2,
    SHORTEST_DART_LANE = 3,
    LONGEST_DART_LANE = 9,
    TRIES_EACH = 6,
    ROUTE_TRIES = 2,
    CASK_LANE_TILES = 3,
    CASKS_APART_TILES = 4,
};

// The tiles that each trap lays along a straight corridor. Plates lay their own.
static const struct {
    int length;
    TileKind tiles[MAX_TRAP_TILES];
} trap_shapes[TRAP_KIND_COUNT] = {
    [TRAP_SPIKES] = {1, {TILE_SPIKES}},
    [TRAP_PIT] = {1, {TILE_PIT}},
    [TRAP_CRUMBLING] = {3, {TILE_CRUMBLING, TILE_CRUMBLING, TILE_CRUMBLING}},
    [TRAP_SPRINGS] = {3, {TILE_SPRING, TILE_PIT, TILE_SPRING}},
    [TRAP_DARTS] = {1, {TILE_FLOOR}},
    // A running hero is through before it drops. A monster is right under it.
    [TRAP_PORTCULLIS] = {3, {TILE_FLOOR, TILE_FLOOR, TILE_FLOOR}},
    [TRAP_WATER] = {3, {TILE_WATER, TILE_WATER, TILE_WATER}},
    [TRAP_VENTS] = {2, {TILE_VENT, TILE_VENT}},
};

typedef struct {
    const Maze *maze;
    int length;
    bool at_junction;
    const Flood *walks; // If it had best be on the way to the exit.
} SiteSearch;

static bool has_elbow_room(const Grid *grid, Point tile) {
    for (int y = -ELBOW_ROOM_TILES; y <= ELBOW_ROOM_TILES; y++) {
        for (int x = -ELBOW_ROOM_TILES; x <= ELBOW_ROOM_TILES; x++) {
            const TileKind kind = grid_tile(grid, point_add(tile, (Point){x, y}));
            if (kind != TILE_FLOOR && kind != TILE_WALL) {
                return false;
            }
        }
    }
    return true;
}

static bool is_site(const void *context, Point first) {
    const SiteSearch *search = context;
    const Grid *grid = search->maze->grid;
    const Direction way = maze_way_through(grid, first);
    if (search->at_junction && maze_count_openings(grid, point_step(first, way, 1)) <= 2 &&
        maze_count_openings(grid, point_step(first, way, -1)) <= 2) {
        return false;
    }
    // Most tiles fail this, and it is the quicker test.
    for (int i = 0; i < search->length; i++) {
        if (!maze_is_straight(search->maze, point_step(first, way, i), way)) {
            return false;
        }
    }
    const Placement placement = draft_placement(search->maze->draft);
    for (int i = 0; i < search->length; i++) {
        const Point tile = point_step(first, way, i);
        if (!placement_allows(&placement, grid, tile) || !has_elbow_room(grid, tile)) {
            return false;
        }
    }
    return true;
}

// Finds the first tile of a straight corridor with a way round it.
static bool find_site(Maze *maze, SiteSearch search, Point *first) {
    Placement placement = draft_placement(maze->draft);
    search.maze = maze;
    placement.accepts = is_site;
    placement.context = &search;
    for (int i = 0; i < TRIES_EACH; i++) {
        const MazeRoute route = {search.walks, maze->draft->level->info.exit_tile};
        const bool is_on_route = search.walks != NULL && i < ROUTE_TRIES &&
                                 maze_pick_on_route(maze, route, &placement, first);
        if (!is_on_route && !placement_pick(&placement, maze->grid, &maze->draft->random, first)) {
            return false;
        }
        if (maze_has_detour(maze, *first, maze_way_through(maze->grid, *first), DETOUR_STEPS)) {
            return true;
        }
    }
    return false;
}

// Finds the end of the lane, one way or the other, if it is a fair distance for a dart.
static bool find_dart_hole(const Maze *maze, Point plate, Direction way, Point *hole) {
    for (int tries = 0; tries < 2; tries++, way = direction_opposite(way)) {
        int lane = 0;
        while (grid_tile(maze->grid, point_step(plate, way, lane + 1)) == TILE_FLOOR) {
            lane++;
        }
        *hole = point_step(plate, way, lane);
        if (lane >= SHORTEST_DART_LANE && lane <= LONGEST_DART_LANE &&
            grid_tile(maze->grid, point_step(*hole, way, 1)) == TILE_WALL &&
            point_distance(*hole, maze->draft->level->info.start_tile) > CLEAR_START_TILES) {
            return true;
        }
    }
    return false;
}

static bool add_trap(Maze *maze, TrapKind kind, const Flood *walks) {
    const int length = trap_shapes[kind].length;
    Thing plate = {.kind = kind == TRAP_DARTS ? THING_DART_PLATE : THING_GATE_PLATE};
    if (!find_site(maze, (SiteSearch){.length = length, .walks = walks}, &plate.tile)) {
        return false;
    }
    const Direction way = maze_way_through(maze->grid, plate.tile);
    plate.target = point_step(plate.tile, way, length - 1);
    if (kind == TRAP_DARTS && !find_dart_hole(maze, plate.tile, way, &plate.target)) {
        return false;
    }
    for (int i = 0; i < length; i++) {
        grid_put_tile(maze->grid, point_step(plate.tile, way, i), trap_shapes[kind].tiles[i]);
    }
    if (kind == TRAP_DARTS || kind == TRAP_PORTCULLIS) {
        things_add(&maze->draft->level->things, maze->grid, &plate);
    }
    return true;
}

// Some are on the shortest way to the exit, so that haste has a price.
void maze_add_traps(Maze *maze) {
    const int wanted = maze->draft->plan.amounts.traps;
    Flood walks = maze_walks(maze, tile_is_walkable);
    for (int i = 0, laid = 0; laid < wanted && i < 2 * wanted; i++) {
        laid += add_trap(maze, maze->style->traps[i % ZONE_TRAP_KINDS], i % 2 == 0 ? &walks : NULL);
    }
    flood_free(&walks);
}

// At junctions, where shutting one steers a monster or splits a procession.
void maze_add_doors(Maze *maze) {
    const MazeStyle *style = maze->style;
    Flood walks = maze_walks(maze, tile_is_walkable);
    for (int i = 0; i < style->shut_doors + style->open_doors; i++) {
        const bool is_shut = i < style->shut_doors;
        const SiteSearch search = {
            .length = 1, .at_junction = true, .walks = !is_shut && i % 2 == 0 ? &walks : NULL};
        Point tile;
        if (find_site(maze, search, &tile)) {
            grid_put_tile(maze->grid, tile, is_shut ? TILE_DOOR_SHUT : TILE_DOOR_OPEN);
        }
    }
    flood_free(&walks);
}

// It has room to roll either way, and no other cask in its lane.
static bool suits_cask(const void *context, Point tile) {
    const Maze *maze = context;
    const Direction way = maze_way_through(maze->grid, tile);
    for (int i = -CASKS_APART_TILES; i <= CASKS_APART_TILES; i++) {
        const Cell cell = grid_cell(maze->grid, point_step(tile, way, i));
        if (cell.loot == LOOT_CASK || (abs(i) <= CASK_LANE_TILES && cell.tile != TILE_FLOOR)) {
            return false;
        }
    }
    return maze_is_straight(maze, tile, way) &&
           draft_is_lonely(maze->draft, tile, ELBOW_ROOM_TILES);
}

void maze_add_casks(Maze *maze) {
    Point tile;
    for (int i = 0; i < maze->style->casks && maze_pick(maze, suits_cask, &tile); i++) {
        draft_offer_loot(maze->draft, tile, LOOT_CASK);
    }
}
