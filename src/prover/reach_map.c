#include "prover/reach_map.h"

#include <string.h>

#include "underheel/base/array.h"
#include "underheel/base/memory.h"

enum { CELLS_PER_UNIT = 64 }; // What clearing the arrays costs.

ReachMap reach_map_create(const Simulation *simulation, Grants grants, Budget *budget) {
    const Grid *grid = simulation->grid;
    const int cells = grid->width * grid->height;
    const ReachMap map = {.simulation = simulation,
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
    return map;
}

Reach reach_map_finish(ReachMap *map) {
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
    return map->grants.passes_wrong_exit ? simulation_is_wanted_exit(map->simulation, tile)
                                         : grid_tile(map->simulation->grid, tile) == TILE_EXIT;
}

KeySet reach_map_keys_at(const ReachMap *map, Point tile) {
    return (KeySet)(simulation_keys_at(map->simulation, tile) |
                    (bonuses_at(map, tile) & CELL_GIVES_KEYS));
}

static void allow_change(ReachMap *map, Point tile, TileKind from) {
    const Grid *grid = map->simulation->grid;
    if (grid_tile(grid, tile) == from && !reach_map_has_bonus(map, tile, CELL_MAY_CHANGE)) {
        map->bonuses[grid_index(grid, tile)] |= CELL_MAY_CHANGE;
        ARRAY_APPEND(map->changed_tiles, map->changed_count, tile);
    }
}

// A foot may be in the next column.
static void crack_tiles_under(ReachMap *map, Point tile) {
    for (Point foot = {tile.x - 1, tile.y}; foot.x <= tile.x + 1; foot.x++) {
        if (!reach_map_must_be_solid(map, foot)) {
            allow_change(map, point_step(foot, DIRECTION_DOWN, 1), TILE_CRUMBLING);
        }
    }
}

static void pull_levers_from(ReachMap *map, Point tile) {
    const Things *things = map->simulation->things;
    for (int i = 0; things != NULL && i < things->count; i++) {
        if (things->all[i].kind == THING_LEVER && thing_is_in_reach(&things->all[i], tile)) {
            allow_change(map, things->all[i].target, TILE_GATE_SHUT);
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
    if (missing_keys == 0 && simulation_is_wanted_exit(map->simulation, tile)) {
        map->reach.answer = REACH_MAY_ARRIVE;
    }
    // In top-down view a crumbled tile is only a pit, so it never helps.
    if (grid->view == VIEW_SIDE && map->simulation->has_crumbling) {
        crack_tiles_under(map, tile);
    }
    pull_levers_from(map, tile);
}

bool reach_map_take_change(ReachMap *map, Point *tile) {
    if (map->changed_count == 0) {
        return false;
    }
    *tile = map->changed_tiles[--map->changed_count];
    return true;
}
