#include "underheel/view/stage.h"

#include <stdio.h>

#include "underheel/game/foresight.h"
#include "underheel/game/sight.h"

enum { FLASH_TICKS = 4 };

Area stage_tiles(const Stage *stage) {
    const int first_column = stage->field.left - stage->origin.x;
    const int left = first_column / TILE_COLUMNS;
    const int end = (first_column + stage->field.columns + 1) / TILE_COLUMNS;
    return (Area){left, stage->field.top - stage->origin.y, end - left, stage->field.rows};
}

Sprite stage_sprite(const Stage *stage, const Motif *motif, int frame) {
    return motif_sprite(motif, stage->look, stage->world->floor.info.zone, frame);
}

// What is written over a wall keeps the wall behind it, or it would look like a gap.
static void put_glyph(const Stage *stage, Point place, Glyph glyph) {
    if (glyph.character == ' ' || !area_contains(stage->field, place)) {
        return;
    }
    const Point tile = {(place.x - stage->origin.x) / TILE_COLUMNS, place.y - stage->origin.y};
    if (glyph.pen.paper == 0 && (glyph.pen.styles & STYLE_REVERSE) == 0 &&
        canvas_at(stage->canvas, place)->pen.paper != 0 &&
        grid_tile(&stage->world->grid, tile) == TILE_WALL) {
        glyph.pen.paper =
            tone_colour(stage->look, stage->world->floor.info.zone, stage_wall_tone(stage));
    }
    canvas_put(stage->canvas, place, glyph);
}

void stage_put(const Stage *stage, Point place, Sprite sprite) {
    put_glyph(stage, place, sprite.halves[0]);
    put_glyph(stage, (Point){place.x + 1, place.y}, sprite.halves[1]);
}

void stage_put_number(const Stage *stage, Point place, const char *prefix, int number, Pen pen) {
    char text[sizeof "+$-2147483648"];
    (void)snprintf(text, sizeof text, "%s%d", prefix, number);
    for (int i = 0; text[i] != '\0'; i++) {
        put_glyph(stage, (Point){place.x + i, place.y}, (Glyph){(uint32_t)text[i], pen});
    }
}

void stage_mark(const Stage *stage, Point tile, const Motif *motif, int frame) {
    const Point place = stage_tile_place(stage, tile);
    if (!stage_shows(stage, place) || !sight_knows(stage->world, tile)) {
        return;
    }
    const Cell cell = grid_cell(&stage->world->grid, tile);
    Sprite sprite = stage_sprite(stage, motif, frame);
    if (cell.tile != TILE_FLOOR || cell.loot != LOOT_NONE) {
        sprite.halves[0].character = ' ';
    }
    stage_put(stage, place, sprite);
}

void stage_mark_lane(const Stage *stage, Point from_tile, Direction direction) {
    static const Motif lane = {.fancy = U"╌╌ ╎", .plain = "-- :", .ink = TONE_RED};
    const int tiles = foresee_lane(stage->world, from_tile, direction);
    for (int i = 1; i <= tiles; i++) {
        stage_mark(stage, point_step(from_tile, direction, i), &lane,
                   direction_is_horizontal(direction) ? 0 : 1);
    }
}

bool stage_flashes(const Stage *stage) {
    return !stage->look->less_flashing && stage->world->floor.tick / FLASH_TICKS % 2 == 1;
}
