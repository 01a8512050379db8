// What the map is centred on. It follows the ticks alone, never the terminal or the frames drawn.
#pragma once

#include "view/viewport.h"

typedef struct {
    Point focus;        // In columns and rows from the floor's corner, as letters are drawn.
    Point smooth_focus; // In units, for sprites.
} Camera;

Camera camera_on_tile(Point tile);
void camera_follow(Camera *camera, Viewpoint viewpoint);
// Sets the viewport's origin from its map. `subject` is a tile that must show.
void camera_aim(Camera camera, Point subject_tile, Viewport *viewport);
