#include "view/letters/floor_light.h"

#include "underheel/game/sight.h"

bool floor_light_moves(const World *world) {
    return world->grid.view == VIEW_TOP && !world->floor.info.lit;
}

static bool passes_light(const Grid *grid, Point tile) {
    return !grid_is(grid, tile, TILE_IS_OPAQUE);
}

FloorLight floor_light_cast(Viewpoint viewpoint) {
    const World *world = viewpoint.world;
    const Point eye = hero_tile(viewpoint.hero);
    FloorLight light = {.is_everywhere = !floor_light_moves(world)};
    if (!light.is_everywhere && grid_contains(&world->grid, eye)) {
        // It breathes with the hero's steps. Each then lights tiles or dims them but never both,
        // which takes half the changes of colour.
        const int steps = sight_light_tiles(world) - (eye.x + eye.y) % 2;
        light.pool = flood_fill((FloodRule){
            .grid = &world->grid, .start_tile = eye, .max_steps = steps, .passes = passes_light});
    }
    return light;
}

void floor_light_free(FloorLight *light) {
    flood_free(&light->pool);
}
