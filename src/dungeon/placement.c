#include "underheel/dungeon/placement.h"

#include "underheel/base/array.h"
#include "underheel/level/flood.h"
#include "underheel/physics/collision.h"

Placement placement_anywhere(const Grid *grid, Point hero_tile, int clear_tiles) {
    return (Placement){.hero_tile = hero_tile,
                       .clear_tiles = clear_tiles,
                       .last_tile = {grid->width - 1, grid->height - 1}};
}

static bool is_bare_floor(const Grid *grid, Point tile) {
    if (!grid_contains(grid, tile)) {
        return false;
    }
    const Cell *cell = &grid->cells[grid_index(grid, tile)];
    return cell->tile == TILE_FLOOR && cell->loot == LOOT_NONE;
}

// Only in side view can bare floor lack ground.
static bool allows_bare_floor(const Placement *placement, const Grid *grid, Point tile) {
    return !point_is_within(tile, placement->hero_tile, placement->clear_tiles) &&
           (placement->in_air || grid->view == VIEW_TOP || tile_is_safe(grid, tile)) &&
           (placement->accepts == NULL || placement->accepts(placement->context, tile));
}

bool placement_allows(const Placement *placement, const Grid *grid, Point tile) {
    return is_bare_floor(grid, tile) && allows_bare_floor(placement, grid, tile);
}

static bool pick_from_all(const Placement *placement, const Grid *grid, Random *random,
                          Point *tile) {
    Point *allowed = NULL;
    int count = 0;
    for (Point each = placement->first_tile; each.y <= placement->last_tile.y; each.y++) {
        for (each.x = placement->first_tile.x; each.x <= placement->last_tile.x; each.x++) {
            if (is_bare_floor(grid, each) && allows_bare_floor(placement, grid, each)) {
                ARRAY_APPEND(allowed, count, each);
            }
        }
    }
    if (count > 0) {
        *tile = allowed[random_below(random, count)];
    }
    free(allowed);
    return count > 0;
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
    return pick_from_all(placement, grid, random, tile);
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
