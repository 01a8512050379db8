#include "underheel/view/backdrop.h"

#include <string.h>

#include "underheel/base/array.h"
#include "underheel/base/hash.h"
#include "underheel/game/sight.h"
#include "underheel/view/masonry.h"
#include "underheel/view/scenery.h"

enum {
    BEAT_TICKS = 8,
    // Scenery stirs for one beat in this many, since each change costs the link some bytes.
    BEATS_PER_FLICKER = 8,
};

typedef struct {
    const Stage *stage;
    Masonry masonry;
    Sprite floor;
    int beat;
    bool improvises;
} Brush;

static int beat_of(const Stage *stage) {
    return stage->look->less_flashing ? 0
                                      : (int)(stage->world->floor.tick / BEAT_TICKS % INT16_MAX);
}

static uint64_t stamp_of(const Stage *stage) {
    const World *world = stage->world;
    const Look *look = stage->look;
    const int facts[] = {
        stage->canvas->columns,
        stage->canvas->rows,
        stage->field.left,
        stage->field.top,
        stage->field.columns,
        stage->field.rows,
        stage->origin.x,
        stage->origin.y,
        look->ascii,
        look->monochrome,
        (int)look->theme,
        beat_of(stage),
        world->grid.width,
        world->grid.height,
        (int)world->grid.view,
        (int)world->floor.info.zone,
        world->floor.info.lit,
        exit_is_locked(world),
        torch_is_out(world),
    };
    uint64_t stamp = world->grid.digest;
    for (int i = 0; i < COUNT_OF(facts); i++) {
        stamp = hash_add(stamp, (uint64_t)facts[i]);
    }
    return stamp;
}

static Sprite floor_sprite(const Brush *brush, Point tile, const Cell *cell) {
    static const Motif slime = {.fancy = U"∴∵▁▂", .plain = ";;", .ink = TONE_LIME};
    const Grid *grid = &brush->stage->world->grid;
    if ((cell->marks & MARK_SLIME) != 0) {
        return stage_sprite(brush->stage, &slime, grid->view == VIEW_SIDE ? 1 : 0);
    }
    const uint32_t scenery =
        cell->back == 0 && brush->improvises ? scenery_improvise(grid, tile) : cell->back;
    if (scenery == 0) {
        return brush->floor;
    }
    const bool flickers = (tile_noise(tile) / 3 + (unsigned)brush->beat) % BEATS_PER_FLICKER == 0;
    return scenery_sprite(brush->stage, scenery, flickers ? 1 : 0);
}

static Sprite cell_sprite(const Brush *brush, Point tile, const Cell *cell) {
    const World *world = brush->stage->world;
    const Look *look = brush->stage->look;
    if (cell->loot != LOOT_NONE) {
        return sprite_of_loot(look, (LootKind)cell->loot);
    }
    if (cell->tile == TILE_WALL) {
        return masonry_sprite(&brush->masonry, &world->grid, tile);
    }
    if (cell->tile == TILE_FLOOR) {
        return floor_sprite(brush, tile, cell);
    }
    if (cell->tile == TILE_EXIT && exit_is_locked(world)) {
        return sprite_of_locked_exit(look);
    }
    return sprite_of_tile_frame(look, world->floor.info.zone, world->grid.view,
                                (TileKind)cell->tile, brush->beat % 2);
}

// Only the tiles at the field's two sides can be cut in half.
static void put_tile(const Stage *stage, Point place, Sprite sprite) {
    if (place.x >= stage->field.left && place.x + 1 < stage->field.left + stage->field.columns) {
        memcpy(canvas_at(stage->canvas, place), sprite.halves, sizeof sprite.halves);
    } else if (sprite.halves[1].character != 0) {
        stage_put(stage, place, sprite);
    }
}

// Returns whether the front layer has anything in the field.
static bool paint(const Stage *stage) {
    const World *world = stage->world;
    const Grid *grid = &world->grid;
    const bool slides =
        grid->view == VIEW_SIDE && grid->width * TILE_COLUMNS > stage->field.columns;
    Brush brush = {
        .stage = stage,
        .floor = sprite_of_tile(stage->look, world->floor.info.zone, grid->view, TILE_FLOOR),
        .beat = beat_of(stage),
        .improvises = !slides && !stage->look->ascii && !stage->look->monochrome,
    };
    masonry_prepare(&brush.masonry, stage, slides);
    const Area tiles = stage_tiles(stage);
    uint32_t front = 0;
    for (Point tile = {.y = tiles.top}; tile.y < tiles.top + tiles.rows; tile.y++) {
        for (tile.x = tiles.left; tile.x < tiles.left + tiles.columns; tile.x++) {
            const Cell *cell = &grid->cells[grid_index(grid, tile)];
            if (sight_knows(world, tile)) {
                put_tile(stage, stage_tile_place(stage, tile), cell_sprite(&brush, tile, cell));
                front |= cell->front;
            }
        }
    }
    if (brush.improvises && grid->view == VIEW_SIDE && !torch_is_out(world)) {
        scenery_draw_halos(stage);
    }
    return front != 0;
}

void backdrop_free(Backdrop *backdrop) {
    canvas_free(&backdrop->picture);
}

void backdrop_draw(Backdrop *backdrop, const Stage *stage) {
    Canvas *canvas = stage->canvas;
    const uint64_t stamp = stamp_of(stage);
    if (backdrop->picture.glyphs == NULL || stamp != backdrop->stamp) {
        canvas_resize(&backdrop->picture, canvas->columns, canvas->rows);
        Stage kept = *stage;
        kept.canvas = &backdrop->picture;
        backdrop->has_front = paint(&kept);
        backdrop->stamp = stamp;
    }
    memcpy(canvas->glyphs, backdrop->picture.glyphs,
           (size_t)(canvas->columns * canvas->rows) * sizeof(Glyph));
}
