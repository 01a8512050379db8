// Places a procession so that it holds together, and sets out the way that is wanted.
// Its number picks its random stream, so the generator can foresee its first turns.
#include "dungeon/maze.h"
#include "underheel/physics/top_down.h"

enum {
    SHORTEST_PROCESSION = 3,
    CORRIDOR_EXITS = 2,
    NUMBERS_EACH = 16, // That one procession may choose from.
    FORESEEN_STEPS = 14,
};

typedef struct {
    const Maze *maze;
    March march;
    int length;
    bool may_go_any_way;
} LineupSearch;

typedef struct {
    int exit_index; // Of its members' first move, in the order of top_down_exits.
    Point tiles[PROCESSION_MAX_LENGTH]; // Head first.
    Direction heading;                  // The head's.
} Lineup;

static bool keeps_to_march(const March *march, Point tile, Direction way) {
    const Flood *walks = march->route.walks;
    const int next = flood_steps(walks, point_step(tile, way, 1));
    return next != FLOOD_UNREACHED && (next < flood_steps(walks, tile)) == march->is_oncoming;
}

// Each member's first move must lead to the tile of the one in front, whatever the bends.
static bool line_up(const LineupSearch *search, Point tail, Lineup *lineup) {
    const Maze *maze = search->maze;
    const Placement placement = draft_placement(maze->draft);
    Point tile = tail;
    for (int i = search->length - 1; i >= 0; i--) {
        Direction exits[DIRECTION_COUNT];
        if (!placement_allows(&placement, maze->grid, tile) || maze_is_in_plot(maze, tile) ||
            top_down_exits(maze->grid, tile, DIRECTION_LEFT, false, exits) != CORRIDOR_EXITS ||
            !draft_is_lonely(maze->draft, tile, 1)) {
            return false;
        }
        const Direction way = exits[lineup->exit_index];
        if ((i < search->length - 1 && way == direction_opposite(lineup->heading)) ||
            !(search->may_go_any_way || keeps_to_march(&search->march, tile, way))) {
            return false;
        }
        lineup->tiles[i] = tile;
        lineup->heading = way;
        tile = point_step(tile, way, 1);
    }
    return true;
}

static bool find_lineup(const LineupSearch *search, Point tail, Lineup *lineup) {
    const int steps = flood_steps(search->march.route.walks, tail);
    if (steps < search->march.fewest_steps || steps > search->march.most_steps) {
        return false;
    }
    for (lineup->exit_index = 0; lineup->exit_index < CORRIDOR_EXITS; lineup->exit_index++) {
        if (line_up(search, tail, lineup)) {
            return true;
        }
    }
    return false;
}

static bool suits_tail(const void *search, Point tail) {
    Lineup lineup = {0};
    return find_lineup(search, tail, &lineup);
}

static bool find_tail(Maze *maze, LineupSearch *search, Point *tail) {
    Placement placement = draft_placement(maze->draft);
    placement.accepts = suits_tail;
    placement.context = search;
    Random *random = &maze->draft->random;
    if (maze_pick_on_route(maze, search->march.route, &placement, tail)) {
        return true;
    }
    if (search->march.is_oncoming) {
        search->march.most_steps = FLOOD_NO_LIMIT;
    }
    if (maze_pick_on_route(maze, search->march.route, &placement, tail) ||
        placement_pick(&placement, maze->grid, random, tail)) {
        return true;
    }
    search->may_go_any_way = true;
    search->march.fewest_steps = 0;
    search->march.most_steps = FLOOD_NO_LIMIT;
    while (!placement_pick(&placement, maze->grid, random, tail)) {
        if (--search->length < SHORTEST_PROCESSION) {
            return false;
        }
    }
    return true;
}

// For how many steps the head would keep to the march, or -1 if it would set out backwards.
static int rate_number(const LineupSearch *search, const Lineup *lineup, int number) {
    const Draft *draft = search->maze->draft;
    Random random = random_stream(draft->seed, STREAM_PROCESSION, draft->plan.id.depth, number);
    Point tile = lineup->tiles[0];
    Direction way = DIRECTION_LEFT;
    top_down_choose_exit(search->maze->grid, tile, false, &random, &way);
    if (way != lineup->heading) {
        return -1;
    }
    int steps = 0;
    for (; steps < FORESEEN_STEPS && keeps_to_march(&search->march, tile, way); steps++) {
        tile = point_step(tile, way, 1);
        top_down_choose_exit(search->maze->grid, tile, true, &random, &way);
    }
    return steps;
}

// 0 if none would do.
static int choose_number(const LineupSearch *search, const Lineup *lineup, int first_number) {
    int best = 0;
    int best_rating = -1;
    for (int i = 0; i < NUMBERS_EACH; i++) {
        const int number = first_number + i * ROSTER_MAX_PROCESSIONS;
        const int rating = rate_number(search, lineup, number);
        if (rating > best_rating) {
            best = number;
            best_rating = rating;
        }
    }
    return best;
}

bool maze_add_procession(Maze *maze, const Procession *procession, March march) {
    LineupSearch search = {.maze = maze, .march = march, .length = procession->length};
    Point tail;
    Lineup lineup = {0};
    if (!find_tail(maze, &search, &tail) || !find_lineup(&search, tail, &lineup)) {
        return false;
    }
    const int number = choose_number(&search, &lineup, procession->members[0].procession);
    for (int i = 0; i < search.length && number > 0; i++) {
        // A shortened procession keeps its first and its last.
        Spawn member = procession->members[i == search.length - 1 ? procession->length - 1 : i];
        member.tile = lineup.tiles[i];
        member.procession = number;
        level_add_spawn(maze->draft->level, member);
    }
    return number > 0;
}
