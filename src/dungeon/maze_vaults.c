// Sets templates into the corridors. Each gets a corridor all round it, which keeps whatever it
// covers joined up, and gives every one of its doorways somewhere to lead.
#include "dungeon/exits.h"
#include "dungeon/maze.h"

enum {
    TRIES = 96,
    NO_ROOM = -1,
    EXIT_FAR_PERCENT = 60,
};

static Point ring_first_tile(const Plot *plot) {
    return point_subtract(plot->first_tile, (Point){1, 1});
}

static Point ring_last_tile(const Plot *plot) {
    return point_add(plot->first_tile, plot->size);
}

static bool plots_touch(const Plot *a, const Plot *b) {
    return a->first_tile.x <= ring_last_tile(b).x && b->first_tile.x <= ring_last_tile(a).x &&
           a->first_tile.y <= ring_last_tile(b).y && b->first_tile.y <= ring_last_tile(a).y;
}

// How much of the plot's ring is corridor already, or NO_ROOM. The more, the less the zone's own
// plan is disturbed.
static int rate_plot(const Maze *maze, const Plot *plot) {
    for (int i = 0; i < maze->plot_count; i++) {
        if (plots_touch(plot, &maze->plots[i])) {
            return NO_ROOM;
        }
    }
    if (plot_distance(plot, maze->draft->level->info.start_tile) < CLEAR_START_TILES) {
        return NO_ROOM;
    }
    const Point first = ring_first_tile(plot);
    const Point last = ring_last_tile(plot);
    int open = 0;
    for (Point tile = first; tile.y <= last.y; tile.y++) {
        const int stride = tile.y == first.y || tile.y == last.y ? 1 : last.x - first.x;
        for (tile.x = first.x; tile.x <= last.x; tile.x += stride) {
            open += grid_tile(maze->grid, tile) == TILE_FLOOR;
        }
    }
    return open > 0 ? open : NO_ROOM;
}

// Far from the start, and out of any lava's reach.
static bool suits_exits(const Maze *maze, const Plot *plot) {
    const Grid *grid = maze->grid;
    const Point start = maze->draft->level->info.start_tile;
    const int furthest =
        int_max(start.x, grid->width - start.x) + int_max(start.y, grid->height - start.y);
    const Point way_in = plot_tile(plot, maze->draft->template->info.start_tile);
    const int lava_rows = floor_event_types[maze->draft->plan.event].has_lava
                              ? grid->height * LAVA_HEIGHT_PERCENT / 100
                              : 0;
    return point_walking_distance(start, way_in) >= furthest * EXIT_FAR_PERCENT / 100 &&
           ring_last_tile(plot).y < grid->height - lava_rows;
}

static bool find_plot(const Maze *maze, Plot *best) {
    Random *random = &maze->draft->random;
    const Grid *template = &maze->draft->template->grid;
    Plot plot = {.size = {template->width, template->height}};
    plot.mirrored = random_toss(random);
    plot.upside_down = random_toss(random);
    int best_rating = NO_ROOM;
    for (int i = 0; i < TRIES; i++) {
        plot.first_tile.x =
            2 * random_between(random, 1, (maze->grid->width - plot.size.x) / 2 - 1);
        plot.first_tile.y =
            2 * random_between(random, 1, (maze->grid->height - plot.size.y) / 2 - 1);
        const bool suits = !maze->draft->template->info.has_exit || suits_exits(maze, &plot);
        const int rating = suits ? rate_plot(maze, &plot) : NO_ROOM;
        if (rating > best_rating) {
            best_rating = rating;
            *best = plot;
        }
    }
    return best_rating != NO_ROOM && maze->plot_count < MAZE_MAX_PLOTS;
}

static void build(Maze *maze, const Plot *plot) {
    Draft *draft = maze->draft;
    const Level *template = draft->template;
    maze_add_plot(maze, plot);
    maze_dig_outline(maze->grid, ring_first_tile(plot), ring_last_tile(plot));
    template_stamp(draft, plot);
    template_lay_loot(draft, plot);
    const Placement placement = draft_placement(draft);
    for (int i = 0; i < template->spawn_count; i++) {
        Spawn resident = template->spawns[i];
        resident.tile = plot_tile(plot, resident.tile);
        if (placement_allows(&placement, maze->grid, resident.tile)) {
            level_add_spawn(draft->level, resident);
        }
    }
}

static bool add_one(Maze *maze, const char *folder) {
    Plot plot;
    template_load(maze->draft, folder);
    if (!find_plot(maze, &plot)) {
        return false;
    }
    build(maze, &plot);
    return true;
}

// One that a trail of coins leads to.
static bool add_attraction(Maze *maze, const char *folder) {
    if (!add_one(maze, folder)) {
        return false;
    }
    const Plot *plot = &maze->plots[maze->plot_count - 1];
    maze_add_goal(maze, plot_tile(plot, maze->draft->template->info.start_tile));
    return true;
}

// Faces the last plot with its mirror image, if there is room.
static void add_twin(Maze *maze) {
    Plot twin = maze->plots[maze->plot_count - 1];
    twin.first_tile.x = maze->grid->width - twin.first_tile.x - twin.size.x;
    twin.mirrored = !twin.mirrored;
    if (rate_plot(maze, &twin) != NO_ROOM && maze->plot_count < MAZE_MAX_PLOTS) {
        build(maze, &twin);
    }
}

static void add_several(Maze *maze, const char *folder, int count) {
    for (int i = 0; i < count; i++) {
        if (add_one(maze, folder) && maze->style->symmetrical) {
            add_twin(maze);
        }
    }
}

// The first is on the left. A second that the plan has no use for becomes floor.
static void name_exits(Maze *maze, const Plot *plot) {
    for (Point tile = plot->first_tile; tile.x < ring_last_tile(plot).x; tile.x++) {
        for (tile.y = plot->first_tile.y; tile.y < ring_last_tile(plot).y; tile.y++) {
            if (grid_tile(maze->grid, tile) == TILE_EXIT && !exits_add(maze->draft, tile)) {
                grid_put_tile(maze->grid, tile, TILE_FLOOR);
            }
        }
    }
}

static bool add_exits(Maze *maze) {
    const FloorPlan *plan = &maze->draft->plan;
    const char *plain = plan->has_fork ? "vaults/forks" : "vaults/stairs";
    if (!add_attraction(maze, plan->feature == FEATURE_ELITE ? "vaults/trophies" : plain)) {
        return false;
    }
    name_exits(maze, &maze->plots[maze->plot_count - 1]);
    return true;
}

bool maze_add_vaults(Maze *maze) {
    static const char *const folders[FEATURE_COUNT] = {[FEATURE_CAGE] = "vaults/cages",
                                                       [FEATURE_SHOP] = "vaults/shops",
                                                       [FEATURE_VAULT] = "vaults/altars"};
    const char *feature = folders[maze->draft->plan.feature];
    if (!add_exits(maze) || (feature != NULL && !add_attraction(maze, feature))) {
        return false;
    }
    add_several(maze, "vaults/halls", maze->style->halls);
    add_several(maze, "vaults/chambers", maze->style->chambers);
    return true;
}
