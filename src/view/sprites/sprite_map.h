// What the sprite renderer keeps between frames, and the few steps that all of its parts take.
#pragma once

#include "view/sprites/lighting.h"
#include "view/sprites/sprite_arrows.h"
#include "view/sprites/sprite_library.h"

enum {
    WEAK_SIDE_COLOUR = 46,
    WEAK_FLANK_COLOUR = 34,
    STRIDE_PIXELS = 3, // How far a walker goes for each frame.
};

typedef struct {
    SpriteLibrary library;
    Picture picture;
    Arrows arrows;
    LitColours lit;
    Colour plain_colours[UINT8_MAX + 1];
    Colour colour_blind_colours[UINT8_MAX + 1];
} SpriteMap;

SpriteMap *sprite_map_create(void);
// It may be NULL.
void sprite_map_free(SpriteMap *map);

// At the viewport's size. A state that the sprite lacks gives its usual one.
const Pose *sprite_map_pose(const Viewport *viewport, SpriteId id, const char *state, Angle angle);
// As it is seen in the floor's view, over a tile.
Stamp sprite_map_on_tile(const Viewport *viewport, SpriteId id, const char *state, Point tile);
// Of something that looks this way, in the floor's view.
Angle sprite_map_angle(const Viewport *viewport, Direction facing);
// Each is centred on a place in units.
Stamp sprite_map_centred(const Viewport *viewport, const Pose *pose, Point at);
Stamp sprite_map_facing(const Viewport *viewport, SpriteId id, Point at, Direction facing);
// The frame of what moves in place. It stands still with `less_flashing`.
int sprite_map_idle_frame(const Viewport *viewport);
void sprite_map_stamp(const Viewport *viewport, Stamp stamp, Priority priority);

static inline SpriteMap *sprite_map_of(const Viewport *viewport) {
    return viewport->renderer_state;
}

// What each colour is shown as, in the player's theme.
static inline const Colour *sprite_map_colours(const SpriteMap *map, const Appearance *appearance) {
    return appearance->theme == THEME_COLOUR_BLIND ? map->colour_blind_colours : map->plain_colours;
}

static inline Picture *picture_of(const Viewport *viewport) {
    return &sprite_map_of(viewport)->picture;
}

static inline int tile_pixels_of(const Viewport *viewport) {
    return viewport->tile_size.x;
}

static inline Angle view_angle(const Viewport *viewport) {
    return viewport->world->grid.view == VIEW_SIDE ? ANGLE_SIDE : ANGLE_TOP;
}

// Its top left.
static inline Point tile_pixel(const Viewport *viewport, Point tile) {
    return (Point){tile.x * tile_pixels_of(viewport), tile.y * tile_pixels_of(viewport)};
}

// The top left of a tile-sized picture that is centred on a place in units.
static inline Point place_pixel(const Viewport *viewport, Point at) {
    const int size = tile_pixels_of(viewport);
    return (Point){nearest_step(at.x, size), nearest_step(at.y, size)};
}
