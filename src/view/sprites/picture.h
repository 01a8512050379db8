// The map as square pixels, two to a cell of the canvas. Places are in pixels from the floor's
// corner, and all drawing is clipped.
#pragma once

#include "view/sprites/sprite.h"

enum { PIXELS_PER_ROW = 2 };

// A pixel is never drawn over by one of lower priority, so that no decoration hides a danger.
typedef enum {
    PRIORITY_BACKGROUND,
    PRIORITY_OVERLAY, // Light, smoke and chalk.
    PRIORITY_FEATURE, // Loot, doors and fixtures.
    PRIORITY_EFFECT,  // Text goes over this and all before it.
    PRIORITY_SIGN,    // Weak sides and threatened tiles.
    PRIORITY_DANGER,  // And the actors.
} Priority;

typedef struct {
    Colour colour;
    uint8_t priority;
} Pixel;

// Start from {0}.
typedef struct {
    Point corner; // Its first pixel.
    int width;
    int height;
    Pixel *pixels;
} Picture;

// A frame of a pose, and how to draw it.
typedef struct {
    const Pose *pose; // NULL draws nothing.
    int frame;        // It is not negative, and wraps round.
    Point at;         // Of its top left.
    Priority priority;
    bool is_mirrored;
    bool is_faded;  // Darker, but for white.
    Colour tint;    // In place of every colour but white, or COLOUR_CLEAR.
    Colour outline; // Around it, or COLOUR_CLEAR.
} Stamp;

// Both corners are included.
typedef struct {
    Point first;
    Point last;
} Box;

// What it covers in any of its frames. It has a pose.
Box stamp_box(Stamp stamp);

// Every pixel is then black.
void picture_reset(Picture *picture, Point corner, int columns, int rows);
void picture_free(Picture *picture);
void picture_put(Picture *picture, Point at, Colour colour, Priority priority);
// Both corners are included.
void picture_fill(Picture *picture, Point first, Point last, Colour colour, Priority priority);
void picture_stamp(Picture *picture, Stamp stamp);
// Fills the area, which is of the picture's size, with half blocks. Text that is there stays,
// unless it would hide a danger. Each colour is replaced by its entry in `colours`.
void picture_show(const Picture *picture, const Colour colours[UINT8_MAX + 1], Canvas *canvas,
                  Area area);

// NULL if it is outside.
static inline Pixel *picture_at(const Picture *picture, Point at) {
    const Point inside = point_subtract(at, picture->corner);
    return (unsigned)inside.x < (unsigned)picture->width &&
                   (unsigned)inside.y < (unsigned)picture->height
               ? &picture->pixels[inside.y * picture->width + inside.x]
               : NULL;
}
