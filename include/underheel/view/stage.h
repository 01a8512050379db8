// The part of the screen that shows the floor, and where each place in the world falls on it.
#pragma once

#include "underheel/game/viewpoint.h"
#include "underheel/view/motif.h"

typedef struct {
    const World *world;
    const Hero *hero; // Whose screen it is.
    const Look *look;
    Canvas *canvas;
    Area field;   // On the canvas, and no larger than the floor.
    Point origin; // Where the tile 0,0 would be drawn.
} Stage;

static inline Viewpoint stage_viewpoint(const Stage *stage) {
    return (Viewpoint){stage->world, stage->hero};
}

static inline Point stage_tile_place(const Stage *stage, Point tile) {
    return (Point){stage->origin.x + tile.x * TILE_COLUMNS, stage->origin.y + tile.y};
}

// The left column of a tile-sized picture that is centred here, to the nearest half tile.
static inline int column_of(int x_units) {
    return tile_line(TILE_COLUMNS * x_units - HALF_TILE_UNITS);
}

static inline Point stage_place(const Stage *stage, Point units) {
    return (Point){stage->origin.x + column_of(units.x), stage->origin.y + tile_line(units.y)};
}

static inline bool stage_shows(const Stage *stage, Point place) {
    return area_contains(stage->field, place) ||
           area_contains(stage->field, (Point){place.x + 1, place.y});
}

// Walls lose their colour when the torch goes out.
static inline Tone stage_wall_tone(const Stage *stage) {
    return torch_is_out(stage->world) ? TONE_DUST : TONE_STONE;
}

// The tiles that are in the field, wholly or by half.
Area stage_tiles(const Stage *stage);

Sprite stage_sprite(const Stage *stage, const Motif *motif, int frame);
// These clip to the field, and let what is under a space show through.
void stage_put(const Stage *stage, Point place, Sprite sprite);
void stage_put_number(const Stage *stage, Point place, const char *prefix, int number, Pen pen);
// Marks a tile that the hero knows, unless that would hide something that matters.
void stage_mark(const Stage *stage, Point tile, const Motif *motif, int frame);
// Marks the tiles that a missile would cross.
void stage_mark_lane(const Stage *stage, Point from_tile, Direction direction);
// Goes on and off. With less flashing, it stays off.
bool stage_flashes(const Stage *stage);
