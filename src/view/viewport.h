// The part of the screen that shows the floor, and where each place in the world falls on it.
#pragma once

#include "underheel/game/viewpoint.h"
#include "view/sprite_def.h"

typedef struct {
    const World *world;
    const Hero *hero; // Whose screen it is.
    const Appearance *appearance;
    Canvas *canvas;
    Area map;     // On the canvas, and no larger than the floor.
    Point origin; // Where the tile 0,0 would be drawn.
} Viewport;

static inline Viewpoint viewport_viewpoint(const Viewport *viewport) {
    return (Viewpoint){viewport->world, viewport->hero};
}

static inline Point viewport_tile_place(const Viewport *viewport, Point tile) {
    return (Point){viewport->origin.x + tile.x * TILE_COLUMNS, viewport->origin.y + tile.y};
}

// The left column of a tile-sized picture that is centred here, to the nearest half tile.
static inline int column_of(int x_units) {
    return tile_line(TILE_COLUMNS * x_units - HALF_TILE_UNITS);
}

static inline Point viewport_place(const Viewport *viewport, Point units) {
    return (Point){viewport->origin.x + column_of(units.x),
                   viewport->origin.y + tile_line(units.y)};
}

static inline bool viewport_shows(const Viewport *viewport, Point place) {
    return area_contains(viewport->map, place) ||
           area_contains(viewport->map, (Point){place.x + 1, place.y});
}

// Walls lose their colour then.
static inline bool viewport_is_gloomy(const Viewport *viewport) {
    return torch_is_out(viewport->world) || world_event(viewport->world)->is_dark;
}

static inline Tone viewport_wall_tone(const Viewport *viewport) {
    return viewport_is_gloomy(viewport) ? TONE_DUST : TONE_STONE;
}

// The tiles that are in the map, wholly or by half.
Area viewport_tiles(const Viewport *viewport);

Sprite viewport_sprite(const Viewport *viewport, const SpriteDef *sprite_def, int frame);
// These clip to the map, and let what is under a space show through.
void viewport_put(const Viewport *viewport, Point place, Sprite sprite);
// For what is less urgent than a trap, a hole or a vent: it leaves the left half of those alone.
void viewport_decorate(const Viewport *viewport, Point place, Sprite sprite);
void viewport_put_alarm(const Viewport *viewport, Point tile);
// It is left out if it would hide a trap, a hole or a vent.
void viewport_put_number(const Viewport *viewport, Point place, const char *prefix, int number,
                         Pen pen);
// Marks a tile that the hero knows, unless that would hide something that matters.
void viewport_overlay(const Viewport *viewport, Point tile, const SpriteDef *sprite_def, int frame);
// Marks the tiles that a missile would cross.
void viewport_overlay_lane(const Viewport *viewport, Point from_tile, Direction direction);
// Alternates every few ticks, for things that blink. Always false with `less_flashing`.
bool viewport_flashes(const Viewport *viewport);
