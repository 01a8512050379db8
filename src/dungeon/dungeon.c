#include "underheel/dungeon/dungeon.h"

#include "underheel/dungeon/placement.h"

enum { WIDTH = 39, HEIGHT = 19, MONSTERS = 10 };

// One pillared hall, or one gallery in side view.
void dungeon_generate(Level *level, uint64_t seed, FloorId floor) {
    const View view = floor_view(floor);
    level_init(level, view, WIDTH, HEIGHT);
    for (Point tile = {0, 0}; tile.y < HEIGHT; tile.y++) {
        for (tile.x = 0; tile.x < WIDTH; tile.x++) {
            const bool edge = tile.x % (WIDTH - 1) == 0 || tile.y % (HEIGHT - 1) == 0;
            if (edge || (view == VIEW_TOP && tile.x % 2 == 0 && tile.y % 2 == 0)) {
                grid_put_tile(&level->grid, tile, TILE_WALL);
            }
        }
    }
    level->info = (LevelInfo){.zone = floor_zone(floor),
                              .start_tile = {1, HEIGHT - 2},
                              .has_exit = true,
                              .exit_tile = {WIDTH - 2, HEIGHT - 2}};
    grid_put_tile(&level->grid, level->info.exit_tile, TILE_EXIT);
    Random random = random_stream(seed, STREAM_PLACEMENT, floor.depth, floor.stage);
    const Placement placement =
        placement_anywhere(&level->grid, level->info.start_tile, CLEAR_START_TILES);
    Spawn spawn = {.kind = MONSTER_RAT};
    for (int i = 0; i < MONSTERS && placement_pick(&placement, &level->grid, &random, &spawn.tile);
         i++) {
        level_add_spawn(level, spawn);
    }
}
