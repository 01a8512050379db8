// Top-down floors. Corridors run along odd rows and columns, so they never lie side by side.
#pragma once

#include "dungeon/roster.h"
#include "dungeon/templates.h"
#include "underheel/level/flood.h"

// False if something that the floor must have did not fit.
bool maze_generate(Draft *draft);

// The rest is shared by its steps.

enum {
    MAZE_MAX_PLOTS = 16,
    MAZE_MAX_GOALS = 32,
};

typedef struct {
    Draft *draft;
    Grid *grid;
    const MazeStyle *style;
    int plot_count;
    Plot plots[MAZE_MAX_PLOTS];
    bool *is_in_plot; // For each cell.
    int goal_count;
    Point goal_tiles[MAZE_MAX_GOALS]; // Where trails of coins lead.
    Point chest_tile;                 // Of a chest in an alcove, or else the start.
} Maze;

// The steps, in order.
void maze_dig_corridors(Draft *draft, MazePattern pattern);
bool maze_add_vaults(Maze *maze);
void maze_thin_corridors(Maze *maze);
void maze_dig_canals(Maze *maze);
void maze_add_treasure(Maze *maze);
void maze_add_traps(Maze *maze);
void maze_add_doors(Maze *maze);
void maze_dig_closets(Maze *maze);
bool maze_add_monsters(Maze *maze);
void maze_add_casks(Maze *maze);
void maze_lay_trails(Maze *maze);

// The shortest walk from the start to a goal: the way that a player in a hurry takes.
typedef struct {
    const Flood *walks;
    Point goal_tile;
} MazeRoute;

// Picks evenly among the tiles that a floor's placement allows and that suit. `suits` gets the
// maze.
bool maze_pick(Maze *maze, bool (*suits)(const void *maze, Point tile), Point *tile);
// Picks evenly among the route's tiles that the placement allows.
bool maze_pick_on_route(Maze *maze, MazeRoute route, const Placement *placement, Point *tile);

// Where on a route a procession starts, and which way it sets out.
typedef struct {
    MazeRoute route;
    int fewest_steps; // From the start.
    int most_steps;
    bool is_oncoming; // Towards the start, or else away from it.
} March;

// Prefers the march, but will go elsewhere, and then shorten it, rather than leave it out.
bool maze_add_procession(Maze *maze, const Procession *procession, March march);

// Digs an alcove off a corridor tile in the placement's block, and gives its tile.
bool maze_dig_alcove(Maze *maze, Placement placement, const Flood *walks, Point *tile);

// Opens the edge of a block of tiles, which may be a single row or column.
void maze_dig_outline(Grid *grid, Point first_tile, Point last_tile);
// The walks from the start, over the kinds of tile that pass. Release it with flood_free.
Flood maze_walks(const Maze *maze, bool (*passes)(const Grid *grid, Point tile));
// Whether the hero can cross it at no cost: it is safe, and not water.
bool maze_is_dry(const Grid *grid, Point tile);
void maze_add_goal(Maze *maze, Point tile);
void maze_add_plot(Maze *maze, const Plot *plot);
bool maze_is_in_plot(const Maze *maze, Point tile);
// How many of its neighbours are not plain wall.
int maze_count_openings(const Grid *grid, Point tile);
// Whether it is bare floor outside every plot, between two walls, and runs this way.
bool maze_is_straight(const Maze *maze, Point tile, Direction way);
// Whether a dry walk of at most this many steps joins the two ends of a straight tile without it.
bool maze_has_detour(Maze *maze, Point tile, Direction way, int max_steps);
// The way that a corridor runs here, if it is straight.
Direction maze_way_through(const Grid *grid, Point tile);
