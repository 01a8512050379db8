#include "view/sprites/sprite_map.h"

#include "underheel/base/memory.h"
#include "underheel/view/rgb.h"

enum { IDLE_FRAME_TICKS = 8 };

// Greens gain blue, so that none is told from a red by hue alone.
static Colour for_colour_blind(Colour colour) {
    const Rgb rgb = rgb_of_colour(colour);
    const int red = rgb_channel(rgb, 0);
    const int green = rgb_channel(rgb, 1);
    return green > red && green > rgb_channel(rgb, 2)
               ? rgb_nearest_colour(rgb_of_channels(red, green, green))
               : colour;
}

SpriteMap *sprite_map_create(void) {
    SpriteMap *map = memory_zeroed(1, sizeof *map);
    lighting_prepare(&map->lit);
    for (int colour = COLOUR_BLACK; colour <= UINT8_MAX; colour++) {
        map->plain_colours[colour] = (Colour)colour;
        map->colour_blind_colours[colour] = for_colour_blind((Colour)colour);
    }
    return map;
}

void sprite_map_free(SpriteMap *map) {
    if (map != NULL) {
        sprite_library_free(&map->library);
        picture_free(&map->picture);
    }
    free(map);
}

const Pose *sprite_map_pose(const Viewport *viewport, SpriteId id, const char *state, Angle angle) {
    const Sprite *sprite = sprite_library_get(&sprite_map_of(viewport)->library, id);
    const Pose *pose = sprite_pose(sprite, tile_pixels_of(viewport), state, angle);
    return pose != NULL ? pose : sprite_pose(sprite, tile_pixels_of(viewport), "", angle);
}

Stamp sprite_map_on_tile(const Viewport *viewport, SpriteId id, const char *state, Point tile) {
    return (Stamp){.pose = sprite_map_pose(viewport, id, state, view_angle(viewport)),
                   .frame = sprite_map_idle_frame(viewport),
                   .at = tile_pixel(viewport, tile)};
}

Angle sprite_map_angle(const Viewport *viewport, Direction facing) {
    if (!direction_is_horizontal(facing)) {
        return facing == DIRECTION_UP ? ANGLE_UP : ANGLE_DOWN;
    }
    return viewport->world->grid.view == VIEW_SIDE ? ANGLE_SIDE : ANGLE_RIGHT;
}

Stamp sprite_map_centred(const Viewport *viewport, const Pose *pose, Point at) {
    Stamp stamp = {.pose = pose, .at = place_pixel(viewport, at)};
    if (pose != NULL) {
        stamp.at.x -= (pose->width - tile_pixels_of(viewport)) / 2;
        stamp.at.y -= (pose->height - tile_pixels_of(viewport)) / 2;
    }
    return stamp;
}

Stamp sprite_map_facing(const Viewport *viewport, SpriteId id, Point at, Direction facing) {
    Stamp stamp = sprite_map_centred(
        viewport, sprite_map_pose(viewport, id, "", sprite_map_angle(viewport, facing)), at);
    stamp.is_mirrored = facing == DIRECTION_LEFT;
    return stamp;
}

int sprite_map_idle_frame(const Viewport *viewport) {
    return viewport->appearance->less_flashing
               ? 0
               : (int)(viewport->world->floor.tick / IDLE_FRAME_TICKS % INT16_MAX);
}

void sprite_map_stamp(const Viewport *viewport, Stamp stamp, Priority priority) {
    stamp.priority = priority;
    picture_stamp(picture_of(viewport), stamp);
}
