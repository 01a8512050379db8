// Torchlight: how much of it falls on each pixel of wall, floor and scenery, and what it does to
// their colours. Nothing else is ever dimmed.
#pragma once

#include "view/sprites/picture.h"
#include "view/viewport.h"

enum { WALL_TORCH_TILES = 2 };

typedef enum {
    LIGHT_BRIGHT,
    LIGHT_MIDDLING,
    LIGHT_DIM,
    LIGHT_NONE, // Only remembered.
    LIGHT_LEVEL_COUNT,
} LightLevel;

typedef enum {
    SURFACE_FLOOR, // Or the back wall, in side view.
    SURFACE_WALL,  // And scenery.
    SURFACE_COUNT,
} Surface;

// What each colour becomes.
typedef struct {
    Colour colours[SURFACE_COUNT][LIGHT_LEVEL_COUNT][UINT8_MAX + 1];
} LitColours;

typedef struct {
    Point centre;                  // In pixels.
    int squared_radii[LIGHT_NONE]; // Of each level.
} Torchlight;

void lighting_prepare(LitColours *lit);
// The hero's.
Torchlight lighting_torchlight(const Viewport *viewport);
// It brightens what is in sight, for WALL_TORCH_TILES around, and brings nothing into sight.
Torchlight lighting_wall_torch(const Viewport *viewport, Point tile);

// It is the same for both pixels of a cell, which is then far cheaper to send.
static inline LightLevel lighting_level(const Torchlight *light, Point pixel) {
    const Point gap = {pixel.x - light->centre.x, (pixel.y | 1) - light->centre.y};
    const int squared = gap.x * (gap.x + 1) + gap.y * gap.y;
    return (LightLevel)((squared > light->squared_radii[LIGHT_BRIGHT]) +
                        (squared > light->squared_radii[LIGHT_MIDDLING]) +
                        (squared > light->squared_radii[LIGHT_DIM]));
}
