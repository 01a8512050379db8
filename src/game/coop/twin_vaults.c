#include "game/coop/twin_vaults.h"

#include "underheel/dungeon/placement.h"
#include "underheel/game/coop/coop.h"
#include "underheel/physics/collision.h"

enum { PLATE_TILES = 2 }; // To either side of the vault.

static bool is_open(const Grid *grid, Point tile) {
    return !grid_is(grid, tile, TILE_IS_SOLID) && !tile_is_pit(grid, tile);
}

static bool is_bare(const World *world, Point tile) {
    const Grid *grid = &world->grid;
    for (int i = 0; i < world->things.count; i++) {
        if (point_distance(world->things.all[i].tile, tile) <= PLATE_TILES) {
            return false;
        }
    }
    const bool is_on_rock =
        grid->view == VIEW_TOP || grid_tile(grid, point_step(tile, DIRECTION_DOWN, 1)) == TILE_WALL;
    return grid_tile(grid, tile) == TILE_FLOOR && is_on_rock;
}

static bool has_room(const void *context, Point tile) {
    const World *world = context;
    for (int x = tile.x - PLATE_TILES; x <= tile.x + PLATE_TILES; x++) {
        const Point each = {x, tile.y};
        const bool hides_loot =
            abs(x - tile.x) == PLATE_TILES && grid_cell(&world->grid, each).loot != LOOT_NONE;
        if (!is_bare(world, each) || hides_loot) {
            return false;
        }
    }
    return true;
}

void twin_vaults_add(World *world) {
    const Point start_tile = world->floor.info.start_tile;
    Placement placement = placement_anywhere(&world->grid, start_tile, CLEAR_START_TILES);
    placement.accepts = has_room;
    placement.context = world;
    placement.can_be_crossed = is_open;
    Point tile;
    if (placement_pick(&placement, &world->grid, &world->floor.arrivals, &tile)) {
        things_add(&world->things, &world->grid, &(Thing){.kind = THING_VAULT, .tile = tile});
        for (int side = -1; side <= 1; side += 2) {
            const Thing plate = {.kind = THING_TWIN_PLATE,
                                 .tile = {tile.x + side * PLATE_TILES, tile.y}};
            things_add(&world->things, &world->grid, &plate);
        }
    }
}

static bool are_two_pressed(const World *world) {
    const Hero *first = NULL;
    for (int i = 0; i < world->things.count; i++) {
        const Thing *thing = &world->things.all[i];
        const Hero *hero =
            thing->kind == THING_TWIN_PLATE && !thing->spent ? coop_hero_on(world, thing) : NULL;
        if (hero != NULL && first != NULL && hero != first) {
            return true;
        }
        first = hero != NULL ? hero : first;
    }
    return false;
}

void twin_vaults_step(Tick tick) {
    Things *things = &tick.world->things;
    if (!are_two_pressed(tick.world)) {
        return;
    }
    for (int i = 0; i < things->count; i++) {
        Thing *thing = &things->all[i];
        thing->spent |= thing->kind == THING_TWIN_PLATE;
        if (thing->kind == THING_VAULT) {
            thing->kind = THING_PRIZE;
            if (thing->hero_number <= 1) {
                tick_report_at(tick, EVENT_VAULT_OPENED, thing->tile);
            }
        }
    }
}
