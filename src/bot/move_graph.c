#include "underheel/bot/move_graph.h"

#include <string.h>

#include "underheel/base/memory.h"
#include "underheel/physics/collision.h"
#include "underheel/physics/crumbling.h"

enum {
    LINKS_MAX = 64,
    MOVE_MAX_LOOT = 8,
    MOST_TRIPS = 8, // That it would ride one platform for, to meet another.
    SCREEN_FOOT_TILES = 4,
    JUMP_COST_TICKS = 3,
    BOARDING_COST_TICKS = 24, // Besides the mean wait.
    HOP_COST_TICKS = 30,
    WADING_COST_TICKS = 4, // For each tick.
    VENT_COST_TICKS = 3,   // The same.
    PAST_EXIT_COST_TICKS = 150,
    PLATE_COST_TICKS = 16,
    SPIKES_COST_TICKS = 600,
    // For each tick by which a key may be off, on either side of a landing.
    BESIDE_SPIKES_COST_TICKS = 12,
    BESIDE_DROP_COST_TICKS = 2,
    LATE_JUMP_COST_TICKS = 16, // For each such tick too, when the first jump is made in the air.
};

struct GraphNode {
    Links links;
    bool is_worked_out;
    int revision;
    Point first_tile; // The corners of the block that its moves cross.
    Point last_tile;
};

typedef struct {
    const World *world;
    Habits habits;
    Point tile;
    Point first_tile;
    Point last_tile;
    const Platform *aboard; // The one that the moves start from, or NULL.
    int count;
    Link links[LINKS_MAX];
} Survey;

typedef struct {
    RunnerEvents events; // All that happened on the way.
    bool passed_ladder;
    bool left_ground;
} MoveResult;

static void add_link(Survey *survey, Move move, Point to_tile, int cost_ticks) {
    const Grid *grid = &survey->world->grid;
    if (!grid_contains(grid, to_tile) || point_equals(to_tile, survey->tile)) {
        return;
    }
    move.is_timed |= survey->aboard != NULL;
    const Link link = {move, (int16_t)cost_ticks, grid_index(grid, to_tile)};
    for (int i = 0; i < survey->count; i++) {
        if (survey->links[i].to == link.to) {
            survey->links[i] = cost_ticks < survey->links[i].cost_ticks ? link : survey->links[i];
            return;
        }
    }
    if (survey->count < LINKS_MAX) {
        survey->links[survey->count++] = link;
    }
}

static bool is_way_on(const World *world, Point tile) {
    return grid_tile(&world->grid, tile) == TILE_EXIT ||
           grid_tile(&world->grid, tile) == TILE_PLATE || key_lies_on(world, tile);
}

static bool is_foothold(const Grid *grid, Point tile) {
    return grid->view == VIEW_TOP || grid_is(grid, tile, TILE_IS_CLIMBABLE) ||
           !check_fall(grid, tile, BLOCKS_HERO);
}

// NULL unless the tile is a foothold whenever that platform is under it.
static const Platform *platform_below(const Grid *grid, Point tile) {
    return platforms_with_track_in(&grid->platforms, point_step(tile, DIRECTION_DOWN, 1));
}

static bool is_mid_air(const Grid *grid, Point tile) {
    return !is_foothold(grid, tile) && platform_below(grid, tile) == NULL;
}

// Whether a platform is ever under the tile so many ticks after the survey's own is under its.
static bool ever_meets(const Survey *survey, const Platform *platform, Point tile, int ticks) {
    const Platform *own = survey->aboard;
    const int trips = platform_leg_ticks(own) == platform_leg_ticks(platform) ? 1 : MOST_TRIPS;
    for (int tick = 0; tick < 2 * trips * platform_leg_ticks(own); tick += BEAT_TICKS) {
        if (platform_covers(own, point_step(survey->tile, DIRECTION_DOWN, 1), (uint32_t)tick) &&
            platform_covers(platform, point_step(tile, DIRECTION_DOWN, 1),
                            (uint32_t)(tick + ticks))) {
            return true;
        }
    }
    return false;
}

// The runner meets no platform, so a move is linked both to each track that it comes down through
// and to where it would land without one.
static void link_to_track(Survey *survey, const Body *body, Motion motion, int cost_ticks) {
    const Grid *grid = &survey->world->grid;
    const int row = tile_line(body_feet(body) - 1);
    const Point tile = {body_tile(body).x, row - 1};
    const Platform *platform = platform_below(grid, tile);
    if (platform != NULL && body->was.y + body->half.y <= row * TILE_UNITS &&
        !is_foothold(grid, tile) && !grid_is(grid, tile, TILE_IS_SOLID | TILE_IS_TRAP) &&
        (survey->aboard == NULL || ever_meets(survey, platform, tile, motion.ticks))) {
        motion.move.is_timed = true;
        add_link(survey, motion.move, tile,
                 cost_ticks + motion.ticks + BOARDING_COST_TICKS + platform_leg_ticks(platform));
    }
}

static void cover(Survey *survey, Point tile) {
    survey->first_tile = (Point){int_min(survey->first_tile.x, tile.x - 1),
                                 int_min(survey->first_tile.y, tile.y - 1)};
    survey->last_tile =
        (Point){int_max(survey->last_tile.x, tile.x + 1), int_max(survey->last_tile.y, tile.y + 1)};
}

static int risk_ticks(const World *world, RunnerEvents events, Point tile) {
    const int jump_ticks = world->grid.view == VIEW_TOP ? HOP_COST_TICKS : JUMP_COST_TICKS;
    const int effort = (events & RUNNER_JUMPED) != 0 ? jump_ticks : 0;
    if ((events & RUNNER_TROD_TRAP) == 0) {
        return effort;
    }
    if (grid_tile(&world->grid, tile) != TILE_SPIKES) {
        return effort + PLATE_COST_TICKS;
    }
    return hero_has(own_hero(world), STAT_SPIKE_PROOF) ? effort : effort + SPIKES_COST_TICKS;
}

static int terrain_ticks(const World *world, const Runner *runner, Point tile) {
    const TileKind kind = grid_tile(&world->grid, tile);
    if (kind == TILE_WATER && runner->body.on_ground && world->floor.info.torch_seconds > 0) {
        return WADING_COST_TICKS;
    }
    return kind == TILE_VENT ? VENT_COST_TICKS : 0;
}

// A jump takes a key, and so does each change of way after the first.
static int count_keys(Command command, Command before, const Motion *motion) {
    const bool steers = motion->ticks > 1 && ((command ^ before) & BUTTONS_HELD) != 0;
    return ((command & BUTTON_JUMP) != 0) + steers;
}

static int fumble_ticks(const Survey *survey, Move move, Point tile) {
    const Grid *grid = &survey->world->grid;
    int ticks = move.jumps != 0 && (move.jumps & MOVE_SINGLE_JUMP) == 0 ? LATE_JUMP_COST_TICKS : 0;
    for (int across = -1; across <= 1; across += 2) {
        const Point beside = {tile.x + across, tile.y};
        if (grid_tile(grid, beside) == TILE_SPIKES) {
            ticks += BESIDE_SPIKES_COST_TICKS;
        } else if (!grid_is(grid, beside, TILE_IS_SOLID) && !is_foothold(grid, beside)) {
            ticks += BESIDE_DROP_COST_TICKS;
        }
    }
    return ticks * survey->habits.margin_ticks;
}

static MoveResult try_from(Survey *survey, Runner runner, Move move, int cost_ticks) {
    const Grid *grid = &survey->world->grid;
    Motion motion = {.move = move, .column = survey->tile.x};
    MoveResult trial = {0};
    Point tile = survey->tile;
    RunnerEvents tile_events = 0;
    int loot_count = 0;
    Point loot_tiles[MOVE_MAX_LOOT];
    Command command = 0;
    do {
        const Command before = command;
        command = motion_advance(&motion, &runner, grid);
        cost_ticks += count_keys(command, before, &motion) * survey->habits.key_ticks;
        // Slime dries, so it is left out of the move graph.
        const RunnerEvents events =
            runner_step(&runner, grid, command, (RunnerPerks){.slime_proof = true});
        trial.events |= events;
        trial.left_ground = trial.left_ground || !runner.body.on_ground;
        if (grid->platforms.count > 0) {
            link_to_track(survey, &runner.body, motion, cost_ticks);
        }
        if ((events & RUNNER_FELL) != 0 || motion.ticks == MOVE_MAX_TICKS) {
            return trial;
        }
        if (!point_equals(tile, body_tile(&runner.body))) {
            cost_ticks += grid_tile(grid, tile) == TILE_EXIT ? PAST_EXIT_COST_TICKS : 0;
            tile = body_tile(&runner.body);
            tile_events = 0;
            cover(survey, tile);
            trial.passed_ladder = trial.passed_ladder || grid_is(grid, tile, TILE_IS_CLIMBABLE);
            if (is_way_on(survey->world, tile) && is_mid_air(grid, tile)) {
                add_link(survey, move, tile, cost_ticks + motion.ticks);
            } else if (grid_cell(grid, tile).loot != LOOT_NONE && loot_count < MOVE_MAX_LOOT &&
                       is_mid_air(grid, tile)) {
                loot_tiles[loot_count++] = tile;
            }
        }
        cost_ticks += risk_ticks(survey->world, events & ~tile_events, tile) +
                      terrain_ticks(survey->world, &runner, tile);
        tile_events |= events;
    } while (!motion_is_over(&motion, &runner, grid));
    const Point landing = move_foothold(&runner, grid);
    cost_ticks += trial.left_ground ? fumble_ticks(survey, move, landing) : 0;
    add_link(survey, move, landing, cost_ticks + motion.ticks);
    // Loot in the air is only worth a jump that also lands well.
    for (int i = 0; i < loot_count; i++) {
        add_link(survey, move, loot_tiles[i], cost_ticks + motion.ticks / 2);
    }
    return trial;
}

static MoveResult try_move(Survey *survey, Move move) {
    Runner runner = runner_in_tile(&survey->world->grid, survey->tile);
    runner.body.on_ground |= survey->aboard != NULL;
    runner.climbing = !runner.body.on_ground;
    runner.grace_ticks = runner.climbing ? LEDGE_GRACE_TICKS : 0;
    const MoveResult trial = try_from(survey, runner, move, 0);
    if (trial.passed_ladder && trial.left_ground && move.buttons == 0) {
        move.grabs = true;
        try_from(survey, runner, move, 0);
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
        if (!grid_is(&survey->world->grid, point_step(survey->tile, way, 1), BLOCKS_HERO) &&
            (try_move(survey, step).events & (RUNNER_FELL | RUNNER_TROD_TRAP)) != 0) {
            step.jumps = 1;
            try_move(survey, step);
        }
    }
}

static void survey_side_view(Survey *survey) {
    const Grid *grid = &survey->world->grid;
    const Point below = point_step(survey->tile, DIRECTION_DOWN, 1);
    for (Direction way = DIRECTION_LEFT; way <= DIRECTION_RIGHT; way += 2) {
        if (try_move(survey, move_step(VIEW_SIDE, way)).left_ground) {
            try_moves(survey, move_drops, way);
        }
        if (grid_tile(grid, point_step(survey->tile, way, 1)) == TILE_SPRING) {
            try_moves(survey, move_bounces, way);
        }
        const bool walks_on =
            survey->habits.cuts_corners && tile_is_safe(grid, point_step(survey->tile, way, 1));
        try_moves(survey, walks_on ? move_short_leaps : move_leaps, way);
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
        try_from(survey, runner_in_tile(grid, below), (Move){0}, CRUMBLE_TICKS);
    }
}

// Along the track, or a step off it. A lift takes the hero up or down by itself.
static void try_ride(Survey *survey, const Platform *platform, Direction way) {
    const Grid *grid = &survey->world->grid;
    const Point next = point_step(survey->tile, way, 1);
    const bool is_across = direction_is_horizontal(way);
    const Move move = is_across ? move_step(VIEW_SIDE, way) : (Move){0};
    if (grid_is(grid, next, TILE_IS_SOLID | TILE_IS_TRAP)) {
        return;
    }
    if (tile_block_has(platform_track(platform), point_step(next, DIRECTION_DOWN, 1)) ||
        (is_across && is_foothold(grid, next))) {
        add_link(survey, move, next, PLATFORM_TICKS_PER_TILE);
    } else if (is_across) {
        try_from(survey, runner_in_tile(grid, next), move, RUN_TICKS_PER_TILE);
    }
}

static void survey_aboard(Survey *survey, const Platform *platform) {
    survey->aboard = platform;
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        try_ride(survey, platform, way);
    }
    try_moves(survey, move_leaps, DIRECTION_LEFT);
    try_moves(survey, move_leaps, DIRECTION_RIGHT);
    try_move(survey, (Move){.jumps = MOVE_SINGLE_JUMP});
    try_move(survey, (Move){.jumps = MOVE_HIGH_JUMP});
    try_move(survey, move_step(VIEW_SIDE, DIRECTION_DOWN));
}

static void work_out_links(GraphNode *node, const MoveGraph *graph, Point tile) {
    const World *world = graph->belief->world;
    Survey survey;
    survey.world = world;
    survey.habits = graph->belief->habits;
    survey.tile = survey.first_tile = survey.last_tile = tile;
    survey.aboard = NULL;
    survey.count = 0;
    cover(&survey, tile);
    if (world->grid.view == VIEW_TOP) {
        survey_top_down(&survey);
    } else if (is_foothold(&world->grid, tile)) {
        survey_side_view(&survey);
    }
    if (platform_below(&world->grid, tile) != NULL) {
        survey_aboard(&survey, platform_below(&world->grid, tile));
    }
    const size_t bytes = (size_t)survey.count * sizeof(Link);
    node->links.all = memory_resize(node->links.all, bytes + 1);
    node->links.count = survey.count;
    memcpy(node->links.all, survey.links, bytes);
    node->is_worked_out = true;
    node->first_tile = survey.first_tile;
    node->last_tile = survey.last_tile;
}

// At the foot of the screen each new row would outdate the links, and coming nearer shows it all.
static bool can_put_off(const MoveGraph *graph, Point tile) {
    return graph->belief->habits.cuts_corners && graph->belief->world->grid.view == VIEW_SIDE &&
           belief_is_dark(graph->belief, point_step(tile, DIRECTION_DOWN, SCREEN_FOOT_TILES));
}

Links move_graph_links(MoveGraph *graph, Point tile) {
    const Belief *belief = graph->belief;
    if (can_put_off(graph, tile)) {
        return (Links){0};
    }
    GraphNode *node = &graph->nodes[grid_index(&belief->world->grid, tile)];
    if (!node->is_worked_out ||
        (node->revision != belief->revision &&
         belief_changed_since(belief, node->revision, node->first_tile, node->last_tile))) {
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
    }
    free(graph->nodes);
}

void move_graph_open(MoveGraph *graph, const Belief *belief) {
    const int count = belief->world->grid.width * belief->world->grid.height;
    move_graph_close(graph);
    *graph = (MoveGraph){.belief = belief,
                         .nodes = memory_zeroed((size_t)count, sizeof(GraphNode)),
                         .node_count = count};
}
