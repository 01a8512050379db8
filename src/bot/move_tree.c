#include "bot/move_tree.h"

#include "underheel/base/array.h"
#include "underheel/physics/collision.h"

enum {
    MOVE_MAX_LOOT = 8,
    MOST_TRIPS = 8,           // That it would ride one platform for, to meet another.
    BOARDING_COST_TICKS = 24, // Besides the mean wait.
    JUMP_COST_TICKS = 3,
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

// What the hero has just come to in the air, where they cannot stay.
typedef enum {
    PRIZE_NONE,
    PRIZE_WAY_ON,
    PRIZE_LOOT,
} Prize;

// A move as it stands after one of its ticks. The first of a tree is its start.
typedef struct {
    Command command;
    int first_follower; // The ticks that follow it, as a list by index. 0 ends it.
    int next_sibling;
    Runner runner;
    Point tile;
    TileKind kind;
    RunnerEvents tile_events; // Since it came to that tile.
    MoveResult result;
    int cost_ticks;         // Of effort and risk.
    int pressed_cost_ticks; // The same, before the tick met anything.
    Prize prize;
    int prize_cost_ticks; // As it came to the prize.
} MoveTick;

static bool is_way_on(const World *world, Point tile) {
    return grid_tile(&world->grid, tile) == TILE_EXIT ||
           grid_tile(&world->grid, tile) == TILE_PLATE || key_lies_on(world, tile);
}

bool tile_is_foothold(const Grid *grid, Point tile) {
    return grid->view == VIEW_TOP || grid_is(grid, tile, TILE_IS_CLIMBABLE) ||
           !check_fall(grid, tile, BLOCKS_HERO);
}

static bool is_mid_air(const Grid *grid, Point tile) {
    return !tile_is_foothold(grid, tile) && grid_platform_below(grid, tile) == NULL;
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

static int terrain_ticks(const World *world, const Runner *runner, TileKind kind) {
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

static int fumble_ticks(const Belief *belief, Move move, Point tile) {
    const Grid *grid = &belief->world->grid;
    int ticks = move.jumps != 0 && (move.jumps & MOVE_SINGLE_JUMP) == 0 ? LATE_JUMP_COST_TICKS : 0;
    for (int across = -1; across <= 1; across += 2) {
        const Point beside = {tile.x + across, tile.y};
        if (grid_tile(grid, beside) == TILE_SPIKES) {
            ticks += BESIDE_SPIKES_COST_TICKS;
        } else if (!grid_is(grid, beside, TILE_IS_SOLID) && !tile_is_foothold(grid, beside)) {
            ticks += BESIDE_DROP_COST_TICKS;
        }
    }
    return ticks * belief->habits.margin_ticks;
}

// A body reaches into the tiles around the one that it is in.
static TileBlock block_round(Point tile) {
    return tile_block_grown((TileBlock){tile, tile}, (Point){1, 1});
}

static void enter_tile(const World *world, MoveTick *tick, Point tile) {
    const Grid *grid = &world->grid;
    const Cell cell = grid_cell(grid, tile);
    tick->cost_ticks += tick->kind == TILE_EXIT ? PAST_EXIT_COST_TICKS : 0;
    tick->tile = tile;
    tick->kind = cell.tile;
    tick->tile_events = 0;
    tick->result.block = tile_blocks_joined(tick->result.block, block_round(tile));
    tick->result.passed_ladder |= grid_is(grid, tile, TILE_IS_CLIMBABLE);
    const bool leads_on = is_way_on(world, tile);
    if ((leads_on || cell.loot != LOOT_NONE) && is_mid_air(grid, tile)) {
        tick->prize = leads_on ? PRIZE_WAY_ON : PRIZE_LOOT;
        tick->prize_cost_ticks = tick->cost_ticks;
    }
}

static bool has_failed(const MoveTick *tick, const Motion *motion) {
    return (tick->result.events & RUNNER_FELL) != 0 || motion->ticks == MOVE_MAX_TICKS;
}

// Turns a copy of a tick into the one that follows it.
static void play_tick(const Belief *belief, MoveTick *tick, Command command, const Motion *motion) {
    const World *world = belief->world;
    tick->cost_ticks += count_keys(command, tick->command, motion) * belief->habits.key_ticks;
    tick->pressed_cost_ticks = tick->cost_ticks;
    tick->command = command;
    tick->prize = PRIZE_NONE;
    // Slime dries, so it is left out of the move graph.
    const RunnerEvents events =
        runner_step(&tick->runner, &world->grid, command, (RunnerPerks){.slime_proof = true});
    tick->result.events |= events;
    tick->result.left_ground |= !tick->runner.body.on_ground;
    if (has_failed(tick, motion)) {
        return;
    }
    const Point tile = body_tile(&tick->runner.body);
    if (!point_equals(tile, tick->tile)) {
        enter_tile(world, tick, tile);
    }
    tick->cost_ticks += risk_ticks(world, events & ~tick->tile_events, tile) +
                        terrain_ticks(world, &tick->runner, tick->kind);
    tick->tile_events |= events;
}

// The tick that follows this one in the motion. Room for it is already reserved.
static MoveTick *advance(const MoveTree *tree, MoveTick *last, Motion *motion) {
    MoveTick *ticks = (void *)tree->ticks->bytes;
    const Command command = motion_advance(motion, &last->runner, &tree->belief->world->grid);
    for (int i = last->first_follower; i != 0; i = ticks[i].next_sibling) {
        if (ticks[i].command == command) {
            return &ticks[i];
        }
    }
    MoveTick *next = (void *)(tree->ticks->bytes + tree->ticks->length);
    buffer_commit(tree->ticks, sizeof *next);
    *next = *last;
    next->first_follower = 0;
    next->next_sibling = last->first_follower;
    last->first_follower = (int)(next - ticks);
    play_tick(tree->belief, next, command, motion);
    return next;
}

void move_tree_link(const MoveTree *tree, Links *links, Move move, Point to_tile, int cost_ticks) {
    const Grid *grid = &tree->belief->world->grid;
    move.is_timed |= tree->aboard != NULL;
    if (grid_contains(grid, to_tile) && !point_equals(to_tile, tree->tile)) {
        ARRAY_APPEND(links->all, links->count,
                     (Link){move, (int16_t)cost_ticks, grid_index(grid, to_tile)});
    }
}

// Whether a platform is ever under the tile so many ticks after the tree's own is under its.
static bool ever_meets(const MoveTree *tree, const Platform *platform, Point tile, int ticks) {
    const Platform *own = tree->aboard;
    const int trips = platform_leg_ticks(own) == platform_leg_ticks(platform) ? 1 : MOST_TRIPS;
    for (int tick = 0; tick < 2 * trips * platform_leg_ticks(own); tick += BEAT_TICKS) {
        if (platform_covers(own, point_step(tree->tile, DIRECTION_DOWN, 1), (uint32_t)tick) &&
            platform_covers(platform, point_step(tile, DIRECTION_DOWN, 1),
                            (uint32_t)(tick + ticks))) {
            return true;
        }
    }
    return false;
}

static bool came_down_into_row(const Body *body) {
    return body->was.y + body->half.y <= body_foot_tile(body).y * TILE_UNITS;
}

// The runner meets no platform, so a move is linked both to each track that it comes down through
// and to where it would land without one.
static void link_to_track(const MoveTree *tree, Links *links, const MoveTick *tick, Move move,
                          int ticks) {
    const Body *body = &tick->runner.body;
    const Grid *grid = &tree->belief->world->grid;
    const Point tile = point_step(body_foot_tile(body), DIRECTION_UP, 1);
    const Platform *platform = grid_platform_below(grid, tile);
    if (platform != NULL && !tile_is_foothold(grid, tile) &&
        !grid_is(grid, tile, TILE_IS_SOLID | TILE_IS_TRAP) &&
        (tree->aboard == NULL || ever_meets(tree, platform, tile, ticks))) {
        move.is_timed = true;
        move_tree_link(tree, links, move, tile,
                       tick->pressed_cost_ticks + ticks + BOARDING_COST_TICKS +
                           platform_leg_ticks(platform));
    }
}

void move_tree_start(const MoveTree *tree, Runner runner, int cost_ticks) {
    buffer_clear(tree->ticks);
    MoveTick *start = (void *)buffer_reserve(tree->ticks, sizeof *start);
    *start = (MoveTick){.runner = runner,
                        .tile = tree->tile,
                        .kind = grid_tile(&tree->belief->world->grid, tree->tile),
                        .result.block = block_round(tree->tile),
                        .cost_ticks = cost_ticks};
    buffer_commit(tree->ticks, sizeof *start);
}

// Flattened, since a new shaft takes hundreds of thousands of these ticks.
__attribute__((flatten)) MoveResult move_tree_play(const MoveTree *tree, Move move, Links *links) {
    const Grid *grid = &tree->belief->world->grid;
    Motion motion = {.move = move, .column = tree->tile.x};
    int loot_count = 0;
    Point loot_tiles[MOVE_MAX_LOOT];
    buffer_reserve(tree->ticks, MOVE_MAX_TICKS * sizeof(MoveTick));
    MoveTick *tick = (void *)tree->ticks->bytes;
    do {
        tick = advance(tree, tick, &motion);
        if (grid->platforms.count > 0 && came_down_into_row(&tick->runner.body)) {
            link_to_track(tree, links, tick, move, motion.ticks);
        }
        if (has_failed(tick, &motion)) {
            return tick->result;
        }
        if (tick->prize == PRIZE_WAY_ON) {
            move_tree_link(tree, links, move, tick->tile, tick->prize_cost_ticks + motion.ticks);
        } else if (tick->prize == PRIZE_LOOT && loot_count < MOVE_MAX_LOOT) {
            loot_tiles[loot_count++] = tick->tile;
        }
    } while (!motion_is_over(&motion, &tick->runner, grid));

    const Point landing = move_foothold(&tick->runner, grid);
    const int cost_ticks =
        tick->cost_ticks +
        (tick->result.left_ground ? fumble_ticks(tree->belief, move, landing) : 0);
    move_tree_link(tree, links, move, landing, cost_ticks + motion.ticks);
    // Loot in the air is only worth a jump that also lands well.
    for (int i = 0; i < loot_count; i++) {
        move_tree_link(tree, links, move, loot_tiles[i], cost_ticks + motion.ticks / 2);
    }
    return tick->result;
}

bool move_depends_on(TileBlock crossed, Point tile) {
    // A landing is judged by the tiles beside it, which may be one further out.
    return tile_block_has(tile_block_grown(crossed, (Point){1, 0}), tile);
}
