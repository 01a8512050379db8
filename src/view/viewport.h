// The part of the screen that shows the floor, and where each place in the world falls on it.
#pragma once

#include "underheel/game/viewpoint.h"
#include "view/letters/symbol_def.h"

typedef struct Renderer Renderer;

typedef struct {
    const World *world;
    const Hero *hero;         // Whose screen it is.
    const char *member_names; // As for scene_set_member_names, or NULL.
    const Appearance *appearance;
    Canvas *canvas;
    Area map;        // On the canvas, and no larger than the floor.
    Point origin;    // Where the tile 0,0 would be drawn.
    Point tile_size; // In columns and rows.
    const Renderer *renderer;
    void *renderer_state;
} Viewport;

static inline Viewpoint viewport_viewpoint(const Viewport *viewport) {
    return (Viewpoint){viewport->world, viewport->hero};
}

static inline Point viewport_tile_place(const Viewport *viewport, Point tile) {
    return (Point){viewport->origin.x + tile.x * viewport->tile_size.x,
                   viewport->origin.y + tile.y * viewport->tile_size.y};
}

// Where a tile-sized picture that is centred here starts, to the nearest of a tile's `steps`.
static inline int nearest_step(int units, int steps) {
    return tile_line(steps * (units - HALF_TILE_UNITS) + HALF_TILE_UNITS);
}

static inline int column_of(int x_units) {
    return nearest_step(x_units, TILE_COLUMNS);
}

static inline Point viewport_place(const Viewport *viewport, Point units) {
    return (Point){viewport->origin.x + nearest_step(units.x, viewport->tile_size.x),
                   viewport->origin.y + nearest_step(units.y, viewport->tile_size.y)};
}

// Whether any of a tile-sized picture there is in the map.
static inline bool viewport_shows(const Viewport *viewport, Point place) {
    const Area map = viewport->map;
    return place.x + viewport->tile_size.x > map.left && place.x < map.left + map.columns &&
           place.y + viewport->tile_size.y > map.top && place.y < map.top + map.rows;
}

static inline bool viewport_is_zoomed(const Viewport *viewport) {
    return viewport->tile_size.x > TILE_COLUMNS;
}

// Walls lose their colour then.
static inline bool viewport_is_gloomy(const Viewport *viewport) {
    return torch_is_out(viewport->world) || world_event(viewport->world)->is_dark;
}

// The tiles that are in the map, wholly or in part.
Area viewport_tiles(const Viewport *viewport);

// Alternates every few ticks, for things that blink. Always false with `less_flashing`.
bool viewport_flashes(const Viewport *viewport);
