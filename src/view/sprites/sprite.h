// A sprite, and the text format that docs/sprites.md describes.
#pragma once

#include "underheel/base/problem.h"
#include "underheel/base/text.h"
#include "underheel/content/zones.h"
#include "underheel/view/canvas.h"

enum {
    SMALL_TILE_PIXELS = 4,
    LARGE_TILE_PIXELS = 6,
    FRAME_MAX_SIDE = 30,
    POSE_MAX_FRAMES = 16,
    COLOUR_CLEAR = 0,
};

// From where a pose is seen, or which way it looks. Left is right mirrored.
typedef enum {
    ANGLE_ANY,
    ANGLE_TOP,
    ANGLE_SIDE,
    ANGLE_RIGHT,
    ANGLE_UP,
    ANGLE_DOWN,
    ANGLE_SEGMENT, // The parts of a train, which look the same from every way.
    ANGLE_TAIL,
    ANGLE_COUNT,
} Angle;

typedef struct {
    int tile_pixels;
    const char *state; // Such as "asleep" or "locked". Empty for the usual one.
    Angle angle;
    int width; // Of a frame.
    int height;
    int frame_count;
    Point first_opaque; // The corners of what any frame covers.
    Point last_opaque;
    Colour *pixels; // Row by row, with the frames side by side.
} Pose;

typedef struct {
    int pose_count;
    Pose *poses;
} Sprite;

// Tones take the zone's colours. On failure the sprite is empty, and the problem has a line.
bool sprite_parse(Text text, ZoneKind zone, Sprite *sprite, Problem *problem);
void sprite_free(Sprite *sprite);
const char *sprite_angle_name(Angle angle);
// The pose of that state that best suits the angle, or NULL. "side" may be served by "right", and
// every angle by "any".
const Pose *sprite_pose(const Sprite *sprite, int tile_pixels, const char *state, Angle angle);

// `frame` is below the pose's count.
static inline const Colour *pose_row(const Pose *pose, int frame, int y) {
    return &pose->pixels[(ptrdiff_t)(y * pose->frame_count + frame) * pose->width];
}
