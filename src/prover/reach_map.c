#include "prover/reach_map.h"

#include <string.h>

#include "underheel/base/array.h"
#include "underheel/base/memory.h"

enum { CELLS_PER_UNIT = 64 }; // What clearing the arrays costs.

static void list_coins(ReachMap *map) {
    const Grid *grid = map->simulation->grid;
    const int cells = grid->width * grid->height;
    map->missed_coins = memory_zeroed((size_t)cells, sizeof(bool));
    for (int cell = 0; cell < cells; cell++) {
        map->missed_coins[cell] = grid->cells[cell].loot == LOOT_COIN;
    }
    map->reach.coins_missed = grid_count_loot(grid, LOOT_COIN);
}

ReachMap reach_map_create(const Simulation *simulation, Grants grants, Budget *budget) {
    const Grid *grid = simulation->grid;
    const int cells = grid->width * grid->height;
    ReachMap map = {.simulation = simulation,
                    .grants = grants,
                    .budget = budget,
                    .reach = {.missing_keys = simulation->missing_keys,
                              .cells = memory_zeroed((size_t)cells, sizeof(bool))},
                    .bonuses = memory_zeroed((size_t)cells, 1)};
    budget_spend(budget, cells / CELLS_PER_UNIT);
    if (grants.bonuses != NULL) {
        memcpy(map.bonuses, grants.bonuses, (size_t)cells);
    }
    for (int i = 0; i < simulation->changes.count; i++) {
        const TileChange change = simulation->changes.all[i];
        if (change.kind != TILE_GATE_OPEN) {
            map.bonuses[grid_index(grid, (Point){change.x, change.y})] |= CELL_MAY_CHANGE;
        }
    }
    if (simulation->goal == LEVEL_GOAL_COINS) {
        list_coins(&map);
    }
    return map;
}

Reach reach_map_finish(ReachMap *map) {
    if (map->reach.coins_missed > 0) {
        const int width = map->simulation->grid->width;
        int cell = 0;
        while (!map->missed_coins[cell]) {
            cell++;
        }
        map->reach.missed_coin_tile = (Point){cell % width, cell / width};
    }
    free(map->missed_coins);
    free(map->bonuses);
    free(map->changed_tiles);
    return map->reach;
}

bool reach_map_is_done(const ReachMap *map) {
    return (map->stops_on_arrival && map->reach.answer == REACH_MAY_ARRIVE) || map->is_full ||
           budget_is_spent(map->budget);
}

static unsigned bonuses_at(const ReachMap *map, Point tile) {
    const Grid *grid = map->simulation->grid;
    return grid_contains(grid, tile) ? map->bonuses[grid_index(grid, tile)] : 0;
}

bool reach_map_has_bonus(const ReachMap *map, Point tile, CellBonus bonus) {
    return (bonuses_at(map, tile) & bonus) != 0;
}

// A wall in the top row goes on up through the sky, for as long as it stands.
bool reach_map_must_be_solid(const ReachMap *map, Point tile) {
    return grid_is(map->simulation->grid, tile, TILE_IS_SOLID) &&
           !(map->simulation->grid->view == VIEW_SIDE && tile.y < 0
                 ? reach_map_has_bonus(map, (Point){tile.x, 0}, CELL_MAY_CHANGE)
                 : reach_map_has_bonus(map, tile, CELL_MAY_CHANGE));
}

bool reach_map_may_be_solid(const ReachMap *map, Point tile) {
    return grid_is(map->simulation->grid, tile, TILE_IS_SOLID) ||
           reach_map_has_bonus(map, tile, CELL_MAY_CHANGE);
}

bool reach_map_is_barred_trap(const ReachMap *map, Point tile) {
    return grid_is(map->simulation->grid, tile, TILE_IS_TRAP) &&
           !simulation_may_tread(map->simulation, tile) &&
           !reach_map_has_bonus(map, tile, CELL_MAY_CHANGE);
}

bool reach_map_ends_level(const ReachMap *map, Point tile) {
    // Until the goal is met, every exit is locked.
    if (map->simulation->goal != LEVEL_GOAL_EXIT) {
        return false;
    }
    return map->grants.passes_wrong_exit ? simulation_is_wanted_exit(map->simulation, tile)
                                         : grid_tile(map->simulation->grid, tile) == TILE_EXIT;
}

// Whether platforms may take loot from one tile to the other. One may hand it on to another.
static bool may_be_carried(const Grid *grid, Point from, Point to) {
    const Platforms *platforms = &grid->platforms;
    const Platform *first = grid_platform_below(grid, from);
    const Platform *last = grid_platform_below(grid, to);
    if (first == NULL || last == NULL || grid_cell(grid, from).loot == LOOT_NONE) {
        return false;
    }
    for (const Platform *other = platforms->all; other < platforms->all + platforms->count;
         other++) {
        if (other != first && tile_blocks_overlap(platform_track(first), platform_track(other))) {
            return true;
        }
    }
    return first == last;
}

KeySet reach_map_keys_at(const ReachMap *map, Point tile) {
    const Simulation *simulation = map->simulation;
    unsigned keys =
        simulation_keys_at(simulation, tile) | (bonuses_at(map, tile) & CELL_GIVES_KEYS);
    for (int key = 0; key < simulation->key_count && simulation->grid->platforms.count > 0; key++) {
        keys |= may_be_carried(simulation->grid, simulation->key_tiles[key], tile) ? 1U << key : 0;
    }
    return (KeySet)keys;
}

static void allow_change(ReachMap *map, Point tile, TileKind from) {
    const Grid *grid = map->simulation->grid;
    if (grid_tile(grid, tile) == from && !reach_map_has_bonus(map, tile, CELL_MAY_CHANGE)) {
        map->bonuses[grid_index(grid, tile)] |= CELL_MAY_CHANGE;
        ARRAY_APPEND(map->changed_tiles, map->changed_count, tile);
    }
}

void reach_map_stand_on(ReachMap *map, Point tile) {
    allow_change(map, tile, TILE_CRUMBLING);
}

static void work_switches_from(ReachMap *map, Point tile) {
    const Things *things = map->simulation->things;
    for (int i = 0; things != NULL && i < things->count; i++) {
        const Thing *thing = &things->all[i];
        if (thing->kind == THING_PLATE
                ? point_equals(thing->tile, tile)
                : thing->kind == THING_LEVER && thing_is_in_reach(thing, tile)) {
            allow_change(map, thing->target, TILE_GATE_SHUT);
        }
    }
}

// Unlike a gate or a crumbling tile, it will not open later in the spread.
static bool stays_solid(const ReachMap *map, Point tile) {
    const TileKind kind = grid_tile(map->simulation->grid, tile);
    return (kind == TILE_WALL || kind == TILE_CRACKED_WALL) && reach_map_must_be_solid(map, tile);
}

// Whether a body whose centre is in one tile may overlap the other.
static bool may_touch(const ReachMap *map, Point from, Point to) {
    const bool is_diagonal = from.x != to.x && from.y != to.y;
    return point_distance(from, to) <= 1 &&
           !(is_diagonal && map->simulation->grid->view == VIEW_TOP) && !stays_solid(map, to) &&
           !stays_solid(map, (Point){from.x, to.y}) && !stays_solid(map, (Point){to.x, from.y});
}

// Those that may be brought to a tile that the hero touches. Once is enough for each track.
static void take_carried_coins(ReachMap *map, Point tile) {
    const Grid *grid = map->simulation->grid;
    const Platform *platform = grid_platform_below(grid, tile);
    if (platform == NULL || map->has_met_track[platform - grid->platforms.all]) {
        return;
    }
    map->has_met_track[platform - grid->platforms.all] = true;
    for (int cell = 0; cell < grid->width * grid->height; cell++) {
        if (map->missed_coins[cell] &&
            may_be_carried(grid, (Point){cell % grid->width, cell / grid->width}, tile)) {
            map->missed_coins[cell] = false;
            map->reach.coins_missed--;
        }
    }
}

static void take_coins_from(ReachMap *map, Point tile) {
    const Grid *grid = map->simulation->grid;
    const int tiles = int_max(map->grants.magnet_tiles, 1);
    for (Point each = {0, tile.y - tiles}; each.y <= tile.y + tiles; each.y++) {
        for (each.x = tile.x - tiles; each.x <= tile.x + tiles; each.x++) {
            take_carried_coins(map, each);
            if (grid_contains(grid, each) && map->missed_coins[grid_index(grid, each)] &&
                (map->grants.magnet_tiles > 0 || may_touch(map, tile, each))) {
                map->missed_coins[grid_index(grid, each)] = false;
                map->reach.coins_missed--;
            }
        }
    }
}

void reach_map_visit(ReachMap *map, Point tile, KeySet missing_keys) {
    const Grid *grid = map->simulation->grid;
    if (grid_contains(grid, tile)) {
        map->reach.cells[grid_index(grid, tile)] = true;
    }
    if (key_set_count(missing_keys) < key_set_count(map->reach.missing_keys)) {
        map->reach.missing_keys = missing_keys;
    }
    if (map->reach.coins_missed > 0) {
        take_coins_from(map, tile);
    }
    map->has_arrived |= missing_keys == 0 && simulation_is_wanted_exit(map->simulation, tile);
    if (map->has_arrived && map->reach.coins_missed == 0) {
        map->reach.answer = REACH_MAY_ARRIVE;
    }
    work_switches_from(map, tile);
}

bool reach_map_take_change(ReachMap *map, Point *tile) {
    if (map->changed_count == 0) {
        return false;
    }
    *tile = map->changed_tiles[--map->changed_count];
    return true;
}
