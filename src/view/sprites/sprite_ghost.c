#include "view/sprites/sprite_ghost.h"

#include "underheel/view/rgb.h"
#include "view/sprites/sprite_map.h"

enum { GHOST_RGB = 0x87AFFF };

// Half way from what is behind it to the ghost's colour.
static Colour misted(Colour behind) {
    const Rgb rgb = rgb_of_colour(behind);
    int channels[RGB_CHANNELS];
    for (int i = 0; i < RGB_CHANNELS; i++) {
        channels[i] = (rgb_channel(rgb, i) + rgb_channel(GHOST_RGB, i)) / 2;
    }
    return rgb_nearest_colour(rgb_of_channels(channels[0], channels[1], channels[2]));
}

// Half of a feature stays as it is, and all of a danger.
static bool may_mist(const Pixel *pixel, Point at) {
    return pixel->priority == PRIORITY_BACKGROUND ||
           (pixel->priority == PRIORITY_FEATURE && (at.x + at.y) % 2 == 0);
}

// The hero's shape, with no eyes and no colours of its own.
void sprite_ghost_draw(const Viewport *viewport, const Body *ghost) {
    const SpriteId id = {FOLDER_HEROES, (int)viewport->world->run.options.hero};
    const Pose *pose = sprite_map_pose(viewport, id, "", sprite_map_angle(viewport, ghost->facing));
    if (pose == NULL) {
        return;
    }
    const Point corner = sprite_map_centred(viewport, pose, ghost->at).at;
    const int frame = abs(corner.x + corner.y) / STRIDE_PIXELS % pose->frame_count;
    for (Point at = {0, 0}; at.y < pose->height; at.y++) {
        const Colour *row = pose_row(pose, frame, at.y);
        for (at.x = 0; at.x < pose->width; at.x++) {
            const int column = ghost->facing == DIRECTION_LEFT ? pose->width - 1 - at.x : at.x;
            Pixel *pixel = picture_at(picture_of(viewport), point_add(corner, at));
            if (row[column] != COLOUR_CLEAR && pixel != NULL && may_mist(pixel, at)) {
                pixel->colour = misted(pixel->colour);
            }
        }
    }
}
