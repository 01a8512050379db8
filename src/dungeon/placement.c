#include "underheel/dungeon/placement.h"

#include "underheel/level/flood.h"
#include "underheel/physics/collision.h"

Placement placement_anywhere(const Grid *grid, Point hero_tile, int clear_tiles) {
    return (Placement){.hero_tile = hero_tile,
                       .clear_tiles = clear_tiles,
                       .last_tile = {grid->width - 1, grid->height - 1}};
}

bool placement_allows(const Placement *placement, const Grid *grid, Point tile) {
    const Cell cell = grid_cell(grid, tile);
    return grid_contains(grid, tile) && cell.tile == TILE_FLOOR && cell.loot == LOOT_NONE &&
           point_distance(tile, placement->hero_tile) > placement->clear_tiles &&
           (placement->in_air || tile_is_safe(grid, tile)) &&
           (placement->accepts == NULL || placement->accepts(placement->context, tile));
}

// Walks the allowed tiles, and stops at the one numbered `wanted`. Returns how many it passed.
static int find_allowed(const Placement *placement, const Grid *grid, int wanted, Point *tile) {
    int passed = 0;
    for (int y = placement->first_tile.y; y <= placement->last_tile.y; y++) {
        for (int x = placement->first_tile.x; x <= placement->last_tile.x; x++) {
            *tile = (Point){x, y};
            if (placement_allows(placement, grid, *tile) && passed++ == wanted) {
                return wanted;
            }
        }
    }
    return passed;
}

static bool pick_allowed(const Placement *placement, const Grid *grid, Random *random,
                         Point *tile) {
    // Blind tries are as even as counting, and on most floors far quicker.
    enum { TRIES = 32 };
    for (int i = 0; i < TRIES; i++) {
        tile->x = random_between(random, placement->first_tile.x, placement->last_tile.x);
        tile->y = random_between(random, placement->first_tile.y, placement->last_tile.y);
        if (placement_allows(placement, grid, *tile)) {
            return true;
        }
    }
    const int count = find_allowed(placement, grid, -1, tile);
    if (count > 0) {
        find_allowed(placement, grid, random_below(random, count), tile);
    }
    return count > 0;
}

typedef struct {
    const Placement *placement;
    Flood walks;
} Reachable;

static bool is_reachable(const void *context, Point tile) {
    const Reachable *reachable = context;
    const Placement *placement = reachable->placement;
    return flood_steps(&reachable->walks, tile) != FLOOD_UNREACHED &&
           (placement->accepts == NULL || placement->accepts(placement->context, tile));
}

bool placement_pick(const Placement *placement, const Grid *grid, Random *random, Point *tile) {
    if (placement->can_be_crossed == NULL) {
        return pick_allowed(placement, grid, random, tile);
    }
    Reachable reachable = {.placement = placement,
                           .walks = flood_fill((FloodRule){.grid = grid,
                                                           .start_tile = placement->hero_tile,
                                                           .max_steps = FLOOD_NO_LIMIT,
                                                           .passes = placement->can_be_crossed})};
    Placement narrowed = *placement;
    narrowed.accepts = is_reachable;
    narrowed.context = &reachable;
    const bool is_found = pick_allowed(&narrowed, grid, random, tile);
    flood_free(&reachable.walks);
    return is_found;
}
