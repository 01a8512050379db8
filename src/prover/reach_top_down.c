// A hero can turn to and fro between two tiles for as long as they like, even as both crumble. So
// wherever they come down they can rest their hop, and only that tile and the keys matter.
#include "prover/reach_top_down.h"

#include "underheel/base/array.h"
#include "underheel/base/memory.h"
#include "underheel/physics/collision.h"

enum { HOPS_PER_REST = 8 }; // Fewer than pass in the time that one more takes to be ready.

typedef struct {
    Point tile;
    KeySet missing_keys;
} Stop;

typedef struct {
    ReachMap *map;
    const Grid *grid;
    uint8_t *key_sets; // For each cell, a bit for each KeySet with which it is a stop.
    Stop *pending;
    int pending_count;
} Stops;

// A straight run, from one stop to the next.
typedef struct {
    Stop at;
    Direction way;
    int carried_tiles;
    int hops_left;
} Flight;

static void add_stop(Stops *stops, Stop stop) {
    uint8_t *key_sets = &stops->key_sets[grid_index(stops->grid, stop.tile)];
    if ((*key_sets & 1U << stop.missing_keys) == 0) {
        *key_sets |= (uint8_t)(1U << stop.missing_keys);
        ARRAY_APPEND(stops->pending, stops->pending_count, stop);
    }
}

static int hops_when_rested(const Stops *stops) {
    const int hops = 1 + stops->map->simulation->perks.extra_jumps;
    return hops + hops / HOPS_PER_REST;
}

// A fall returns the hero to a tile that they have been on, and so to one that the start leads to.
static void fall(Stops *stops, KeySet missing_keys) {
    stops->map->reach.may_fall = true;
    if (stops->map->grants.takes_hurts) {
        add_stop(stops, (Stop){stops->map->simulation->start_tile, missing_keys});
    }
}

// Stops here, unless the tile forbids it.
static void come_down(Stops *stops, Stop at) {
    if (grid_tile(stops->grid, at.tile) == TILE_PIT &&
        !reach_map_has_bonus(stops->map, at.tile, CELL_MAY_CHANGE)) {
        fall(stops, at.missing_keys);
    } else if (!reach_map_is_barred_trap(stops->map, at.tile)) {
        add_stop(stops, at);
    }
}

// No monster enters a pit, so a hero above one strikes only what is straight ahead.
static KeySet keys_in_flight(const Stops *stops, Flight flight) {
    const Point tile = flight.at.tile;
    const KeySet keys = reach_map_keys_at(stops->map, tile);
    const Point ahead = point_step(tile, flight.way, 1);
    if (keys == 0 || grid_tile(stops->grid, tile) != TILE_PIT ||
        reach_map_has_bonus(stops->map, tile, CELL_MAY_CHANGE)) {
        return keys;
    }
    const TileKind kind = grid_tile(stops->grid, ahead);
    const bool may_be_ahead = (kind != TILE_PIT && kind != TILE_WALL) ||
                              reach_map_has_bonus(stops->map, ahead, CELL_MAY_CHANGE);
    return simulation_keys_at(stops->map->simulation, tile) |
           (may_be_ahead ? keys & reach_map_keys_at(stops->map, ahead) : 0);
}

// False if the level ends here.
static bool enter(Stops *stops, Stop *at, KeySet keys) {
    budget_spend(stops->map->budget, 1);
    at->missing_keys &= (KeySet)~keys;
    reach_map_visit(stops->map, at->tile, at->missing_keys);
    return at->missing_keys != 0 || !reach_map_ends_level(stops->map, at->tile);
}

// What the tile does to a hero who is no longer carried.
static void tread(Stops *stops, Flight *flight) {
    const Point tile = flight->at.tile;
    const bool is_spring = grid_tile(stops->grid, tile) == TILE_SPRING;
    if (!is_spring || reach_map_has_bonus(stops->map, tile, CELL_MAY_CHANGE)) {
        come_down(stops, flight->at);
    }
    if (is_spring) {
        flight->carried_tiles = SPRING_TILES;
        flight->hops_left = hops_when_rested(stops);
    } else if (grid_is(stops->grid, tile, TILE_IS_HOLE | TILE_IS_TRAP) && flight->hops_left > 0) {
        flight->carried_tiles = 1;
        flight->hops_left--;
    }
}

static void fly(Stops *stops, Flight flight) {
    while (enter(stops, &flight.at, keys_in_flight(stops, flight))) {
        if (flight.carried_tiles == 0) {
            tread(stops, &flight);
        }
        if (flight.carried_tiles == 0) {
            return;
        }
        const Point next = point_step(flight.at.tile, flight.way, 1);
        if (reach_map_may_be_solid(stops->map, next)) {
            come_down(stops, flight.at);
        }
        if (reach_map_must_be_solid(stops->map, next)) {
            return;
        }
        flight.at.tile = next;
        flight.carried_tiles--;
    }
}

static void leave(Stops *stops, Stop stop) {
    const int hops = hops_when_rested(stops);
    if (!enter(stops, &stop, reach_map_keys_at(stops->map, stop.tile))) {
        return;
    }
    if (grid_is(stops->grid, stop.tile, TILE_IS_FLEETING)) {
        fall(stops, stop.missing_keys);
    }
    for (Direction way = 0; way < DIRECTION_COUNT; way++) {
        const Stop next = {point_step(stop.tile, way, 1), stop.missing_keys};
        if (reach_map_must_be_solid(stops->map, next.tile)) {
            continue;
        }
        fly(stops, (Flight){.at = next, .way = way, .hops_left = hops});
        // Half a step and back treads a spring again, facing the other way.
        if (grid_tile(stops->grid, stop.tile) == TILE_SPRING) {
            fly(stops, (Flight){.at = stop, .way = direction_opposite(way), .hops_left = hops});
        }
    }
}

static void leave_again(Stops *stops, Point tile) {
    for (unsigned keys = 0; keys < KEY_SET_COUNT; keys++) {
        if ((stops->key_sets[grid_index(stops->grid, tile)] & 1U << keys) != 0) {
            ARRAY_APPEND(stops->pending, stops->pending_count, (Stop){tile, (KeySet)keys});
        }
    }
}

// Only a flight along its row or column can meet a tile.
static void retry_past(Stops *stops, Point tile) {
    for (int x = 0; x < stops->grid->width; x++) {
        leave_again(stops, (Point){x, tile.y});
    }
    for (int y = 0; y < stops->grid->height; y++) {
        leave_again(stops, (Point){tile.x, y});
    }
}

void reach_spread_top_down(ReachMap *map) {
    const Simulation *simulation = map->simulation;
    const Grid *grid = simulation->grid;
    Stops stops = {.map = map,
                   .grid = grid,
                   .key_sets = memory_zeroed((size_t)grid->width * (size_t)grid->height, 1)};
    add_stop(&stops, (Stop){body_tile(&simulation->runner.body), simulation->missing_keys});
    while (stops.pending_count > 0 && !reach_map_is_done(map)) {
        leave(&stops, stops.pending[--stops.pending_count]);
        for (Point tile; reach_map_take_change(map, &tile);) {
            retry_past(&stops, tile);
        }
    }
    free(stops.pending);
    free(stops.key_sets);
}
