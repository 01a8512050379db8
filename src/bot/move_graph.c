#include "underheel/bot/move_graph.h"

#include <string.h>

#include "bot/move_tree.h"
#include "underheel/base/array.h"
#include "underheel/base/memory.h"
#include "underheel/physics/collision.h"
#include "underheel/physics/crumbling.h"

enum {
    LINKS_MAX = 64,
    SCREEN_FOOT_TILES = 4,
};

// One move, played from a foothold.
typedef struct {
    Move move;
    MoveResult result;
    int first_link;
    int link_count;
    bool is_outdated;
} Attempt;

typedef struct {
    Attempt *all;
    int count;
    Links links; // All that they found.
} Attempts;

struct GraphNode {
    Links links;
    bool is_worked_out;
    int revision;
    TileBlock block; // That its moves cross.
    // Kept in side view, where moves are long, and a change to the map outdates few of them.
    Attempts attempts;
    int change_count; // The belief's, when they were made.
};

typedef struct {
    const Grid *grid;
    Point tile;
    MoveTree tree;
    Attempts earlier;
    Attempts attempts;
} Survey;

static void attempts_free(Attempts *attempts) {
    free(attempts->all);
    free(attempts->links.all);
    *attempts = (Attempts){0};
}

// NULL if there is none that still holds.
static const Attempt *find_earlier(const Survey *survey, Move move) {
    for (int i = 0; i < survey->earlier.count; i++) {
        const Attempt *attempt = &survey->earlier.all[i];
        if (memcmp(&attempt->move, &move, sizeof move) == 0) {
            return attempt->is_outdated ? NULL : attempt;
        }
    }
    return NULL;
}

static void start_from_foothold(const Survey *survey) {
    Runner runner = runner_in_tile(survey->grid, survey->tile);
    runner.body.on_ground |= survey->tree.aboard != NULL;
    runner.climbing = !runner.body.on_ground;
    runner.grace_ticks = runner.climbing ? LEDGE_GRACE_TICKS : 0;
    move_tree_start(&survey->tree, runner, 0);
}

static MoveResult make_attempt(Survey *survey, Move move) {
    Links *links = &survey->attempts.links;
    const int first_link = links->count;
    const Attempt *earlier = find_earlier(survey, move);
    Attempt attempt = {.move = move};
    if (earlier == NULL) {
        attempt.result = move_tree_play(&survey->tree, move, links);
    } else {
        attempt = *earlier;
        for (int i = 0; i < earlier->link_count; i++) {
            ARRAY_APPEND(links->all, links->count,
                         survey->earlier.links.all[earlier->first_link + i]);
        }
    }
    attempt.first_link = first_link;
    attempt.link_count = links->count - first_link;
    // What a trap costs depends on the hero's gear.
    attempt.is_outdated = (attempt.result.events & RUNNER_TROD_TRAP) != 0;
    ARRAY_APPEND(survey->attempts.all, survey->attempts.count, attempt);
    return attempt.result;
}

static MoveResult try_move(Survey *survey, Move move) {
    const MoveResult trial = make_attempt(survey, move);
    if (trial.passed_ladder && trial.left_ground && move.buttons == 0) {
        move.grabs = true;
        make_attempt(survey, move);
    }
    return trial;
}

static void try_moves(Survey *survey, Moves moves, Direction way) {
    for (int i = 0; i < moves.count; i++) {
        try_move(survey, way == DIRECTION_RIGHT ? moves.all[i] : move_mirrored(moves.all[i]));
    }
}

static void survey_top_down(Survey *survey) {
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        Move step = move_step(VIEW_TOP, way);
        if (!grid_is(survey->grid, point_step(survey->tile, way, 1), BLOCKS_HERO) &&
            (try_move(survey, step).events & (RUNNER_FELL | RUNNER_TROD_TRAP)) != 0) {
            step.jumps = 1;
            try_move(survey, step);
        }
    }
}

static void survey_side_view(Survey *survey) {
    const Grid *grid = survey->grid;
    const Point below = point_step(survey->tile, DIRECTION_DOWN, 1);
    for (Direction way = DIRECTION_LEFT; way <= DIRECTION_RIGHT; way += 2) {
        if (try_move(survey, move_step(VIEW_SIDE, way)).left_ground) {
            try_moves(survey, move_drops, way);
        }
        if (grid_tile(grid, point_step(survey->tile, way, 1)) == TILE_SPRING) {
            try_moves(survey, move_bounces, way);
        }
        if (!tile_is_safe(grid, point_step(survey->tile, way, 1))) {
            try_moves(survey, move_leaps, way);
        } else if (!habits_rush(&survey->tree.belief->habits)) {
            try_moves(survey, move_short_leaps, way);
        }
    }
    try_move(survey, (Move){.jumps = MOVE_SINGLE_JUMP});
    try_move(survey, (Move){.jumps = MOVE_HIGH_JUMP});
    if (grid_is(grid, survey->tile, TILE_IS_CLIMBABLE)) {
        try_move(survey, (Move){.grabs = true});
    }
    if (grid_is(grid, below, TILE_IS_ONE_WAY | TILE_IS_CLIMBABLE) ||
        grid_is(grid, survey->tile, TILE_IS_CLIMBABLE)) {
        try_move(survey, move_step(VIEW_SIDE, DIRECTION_DOWN));
    } else if (grid_is(grid, below, TILE_IS_FLEETING)) {
        // Waiting takes the hero down through it.
        move_tree_start(&survey->tree, runner_in_tile(grid, below), CRUMBLE_TICKS);
        make_attempt(survey, (Move){0});
    }
}

// Along the track, or a step off it. A lift takes the hero up or down by itself.
static void try_ride(Survey *survey, const Platform *platform, Direction way) {
    const Grid *grid = survey->grid;
    const Point next = point_step(survey->tile, way, 1);
    const bool is_across = direction_is_horizontal(way);
    const Move move = is_across ? move_step(VIEW_SIDE, way) : (Move){0};
    if (grid_is(grid, next, TILE_IS_SOLID | TILE_IS_TRAP)) {
        return;
    }
    if (tile_block_has(platform_track(platform), point_step(next, DIRECTION_DOWN, 1)) ||
        (is_across && tile_is_foothold(grid, next))) {
        move_tree_link(&survey->tree, &survey->attempts.links, move, next, PLATFORM_TICKS_PER_TILE);
    } else if (is_across) {
        move_tree_start(&survey->tree, runner_in_tile(grid, next), RUN_TICKS_PER_TILE);
        make_attempt(survey, move);
    }
}

static void survey_aboard(Survey *survey, const Platform *platform) {
    survey->tree.aboard = platform;
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        try_ride(survey, platform, way);
    }
    start_from_foothold(survey);
    try_moves(survey, move_leaps, DIRECTION_LEFT);
    try_moves(survey, move_leaps, DIRECTION_RIGHT);
    try_move(survey, (Move){.jumps = MOVE_SINGLE_JUMP});
    try_move(survey, (Move){.jumps = MOVE_HIGH_JUMP});
    try_move(survey, move_step(VIEW_SIDE, DIRECTION_DOWN));
}

static void outdate_attempts(GraphNode *node, const Belief *belief) {
    Attempts *attempts = &node->attempts;
    for (int change = node->change_count; attempts->count > 0 && change < belief->change_count;
         change++) {
        const Point tile = belief->changed_tiles[change];
        const bool is_near = move_depends_on(node->block, tile);
        for (int i = 0; is_near && i < attempts->count; i++) {
            attempts->all[i].is_outdated |= move_depends_on(attempts->all[i].result.block, tile);
        }
    }
    node->change_count = belief->change_count;
}

// Of equals, the first.
static void keep_cheapest(Links *kept, Links found) {
    kept->all =
        memory_resize(kept->all, (size_t)int_min(found.count, LINKS_MAX) * sizeof(Link) + 1);
    kept->count = 0;
    for (const Link *link = found.all; found.count-- > 0; link++) {
        int place = 0;
        while (place < kept->count && kept->all[place].to != link->to) {
            place++;
        }
        if (place < kept->count ? link->cost_ticks < kept->all[place].cost_ticks
                                : place < LINKS_MAX) {
            kept->all[place] = *link;
            kept->count = int_max(kept->count, place + 1);
        }
    }
}

static void work_out_links(GraphNode *node, MoveGraph *graph, Point tile) {
    const Belief *belief = graph->belief;
    const Grid *grid = &belief->world->grid;
    outdate_attempts(node, belief);
    Survey survey = {.grid = grid,
                     .tile = tile,
                     .tree = {.belief = belief, .tile = tile, .ticks = &graph->move_ticks},
                     .earlier = node->attempts};
    start_from_foothold(&survey);
    if (grid->view == VIEW_TOP) {
        survey_top_down(&survey);
    } else if (tile_is_foothold(grid, tile)) {
        survey_side_view(&survey);
    }
    if (grid_platform_below(grid, tile) != NULL) {
        survey_aboard(&survey, grid_platform_below(grid, tile));
    }
    attempts_free(&node->attempts);
    node->attempts = survey.attempts;
    node->is_worked_out = true;
    keep_cheapest(&node->links, node->attempts.links);
    node->block = tile_block_grown((TileBlock){tile, tile}, (Point){1, 1});
    for (int i = 0; i < node->attempts.count; i++) {
        node->block = tile_blocks_joined(node->block, node->attempts.all[i].result.block);
    }
    // Over a moving platform one move may have several starts.
    if (grid->view == VIEW_TOP || survey.tree.aboard != NULL) {
        attempts_free(&node->attempts);
    }
}

// At the foot of the screen each new row would outdate the links, and coming nearer shows it all.
static bool can_put_off(const MoveGraph *graph, Point tile) {
    return graph->belief->world->grid.view == VIEW_SIDE &&
           belief_is_dark(graph->belief, point_step(tile, DIRECTION_DOWN, SCREEN_FOOT_TILES));
}

Links move_graph_links(MoveGraph *graph, Point tile) {
    const Belief *belief = graph->belief;
    if (can_put_off(graph, tile)) {
        return (Links){0};
    }
    GraphNode *node = &graph->nodes[grid_index(&belief->world->grid, tile)];
    if (!node->is_worked_out || (node->revision != belief->revision &&
                                 belief_changed_since(belief, node->revision, node->block))) {
        work_out_links(node, graph, tile);
    }
    node->revision = belief->revision;
    return node->links;
}

bool move_graph_has_visited(const MoveGraph *graph, Point tile) {
    return graph->nodes[grid_index(&graph->belief->world->grid, tile)].is_worked_out;
}

void move_graph_close(MoveGraph *graph) {
    for (int i = 0; i < graph->node_count; i++) {
        free(graph->nodes[i].links.all);
        attempts_free(&graph->nodes[i].attempts);
    }
    free(graph->nodes);
    buffer_free(&graph->move_ticks);
}

void move_graph_open(MoveGraph *graph, const Belief *belief) {
    const int count = belief->world->grid.width * belief->world->grid.height;
    move_graph_close(graph);
    *graph = (MoveGraph){.belief = belief,
                         .nodes = memory_zeroed((size_t)count, sizeof(GraphNode)),
                         .node_count = count};
}
