#include "underheel/view/level_picture.h"

#include "underheel/base/memory.h"
#include "underheel/game/run.h"
#include "view/letters/letter_renderer.h"
#include "view/letters/tile_cache.h"
#include "view/map.h"

struct LevelPicture {
    World *world;
    TileCache tile_cache;
    Effects no_effects;
};

LevelPicture *level_picture_create(void) {
    LevelPicture *picture = memory_zeroed(1, sizeof *picture);
    picture->world = world_create();
    return picture;
}

void level_picture_free(LevelPicture *picture) {
    tile_cache_free(&picture->tile_cache);
    free(picture->world);
    free(picture);
}

void level_picture_set(LevelPicture *picture, const Level *level) {
    Level *lit = level_duplicate(level);
    lit->info.lit = true;
    lit->info.torch_seconds = 0;
    lit->info.event = FLOOR_EVENT_NONE;
    run_start(picture->world, &(RunOptions){.seed = 1, .depth = 1}, lit);
    free(lit);
}

const Grid *level_picture_grid(const LevelPicture *picture) {
    return &picture->world->grid;
}

void level_picture_draw(LevelPicture *picture, const Appearance *appearance, Area map,
                        Point first_tile, Canvas *canvas) {
    const Viewport viewport = {
        .world = picture->world,
        .hero = picture->world->heroes,
        .appearance = appearance,
        .canvas = canvas,
        .map = map,
        .origin = {map.left - first_tile.x * TILE_COLUMNS, map.top - first_tile.y},
        .tile_size = {TILE_COLUMNS, 1},
        .renderer = &letter_renderer,
        .renderer_state = &picture->tile_cache};
    VisibleMonsters visible;
    actors_find(&viewport, &visible);
    map_draw(&viewport, &visible, &picture->no_effects, &(SceneExtras){0});
}

bool level_picture_is_empty_at(const LevelPicture *picture, Point tile, const Canvas *canvas,
                               Point place) {
    const Cell cell = grid_cell(&picture->world->grid, tile);
    const int first = place.y * canvas->columns + place.x;
    bool is_empty = cell.tile == TILE_FLOOR && cell.loot == LOOT_NONE;
    for (int i = first; i < first + TILE_COLUMNS; i++) {
        is_empty &= canvas->glyphs[i].character == picture->tile_cache.picture.glyphs[i].character;
    }
    return is_empty;
}
