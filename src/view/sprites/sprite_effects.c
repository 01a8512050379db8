#include "view/sprites/sprite_effects.h"

#include "underheel/base/phrase.h"
#include "underheel/view/palette.h"
#include "underheel/view/rgb.h"
#include "view/sprites/sprite_objects.h"

enum {
    FRAME_TICKS = 3,
    RISE_TICKS = 6,
    FLASH_TICKS = 2,
    FADE_TICKS = 5,
    RAY_UNITS = 10,
    WIDEST_RING_LINKS = 8,
};

// Round a circle, each RAY_UNITS long.
static const Point rays[] = {{10, 0},  {9, 4},  {7, 7},   {4, 9},   {0, 10},  {-4, 9},
                             {-7, 7},  {-9, 4}, {-10, 0}, {-9, -4}, {-7, -7}, {-4, -9},
                             {0, -10}, {4, -9}, {7, -7},  {9, -4}};

static Colour colour_at(const Viewport *viewport, const Effect *effect, int age_ticks) {
    const Colour own =
        tone_colour(viewport->appearance, viewport->world->floor.info.zone, effect->tone);
    if (viewport->appearance->less_flashing || age_ticks >= FADE_TICKS) {
        return colour_next_shade(own, -1);
    }
    return age_ticks < FLASH_TICKS ? colour_next_shade(own, 1) : own;
}

// A spark on every `stride`th ray.
static void draw_sparks(const Viewport *viewport, const Effect *effect, int radius, int stride,
                        Colour colour) {
    const int half = tile_pixels_of(viewport) / 2;
    const Point centre = point_add(place_pixel(viewport, effect->at), (Point){half, half});
    for (int i = 0; i < COUNT_OF(rays); i += stride) {
        const Point offset = {rays[i].x * radius / RAY_UNITS, rays[i].y * radius / RAY_UNITS};
        picture_put(picture_of(viewport), point_add(centre, offset), colour, PRIORITY_EFFECT);
    }
}

// It slows as it spreads. With `less_flashing` it is a steady circle of sparks.
static void draw_burst(const Viewport *viewport, const Effect *effect, int age_ticks) {
    static const int radii_in_quarter_tiles[] = {3, 5, 6, 7, 7, 8, 8, 8};
    const bool is_steady = viewport->appearance->less_flashing;
    const int step = is_steady ? 1 : int_min(age_ticks, COUNT_OF(radii_in_quarter_tiles) - 1);
    const int radius = radii_in_quarter_tiles[step] * tile_pixels_of(viewport) / 4;
    const Colour colour = colour_at(viewport, effect, age_ticks);
    const int length = is_steady || age_ticks >= FADE_TICKS ? 1 : tile_pixels_of(viewport) / 2;
    for (int i = 0; i < length; i++) {
        draw_sparks(viewport, effect, radius - i, 2, colour);
    }
}

static void draw_ring(const Viewport *viewport, const Effect *effect, int age_ticks) {
    const int size = tile_pixels_of(viewport);
    const int links = int_min(effect->amount, WIDEST_RING_LINKS);
    if (!viewport->appearance->less_flashing) {
        draw_sparks(viewport, effect,
                    size + size * age_ticks * (links + 2) / (2 * WIDEST_RING_LINKS), 1,
                    colour_at(viewport, effect, age_ticks));
    }
}

static void draw_frames(const Viewport *viewport, const Effect *effect, int age_ticks) {
    Stamp stamp = sprite_map_facing(viewport, (SpriteId){FOLDER_EFFECTS, (int)effect->shape},
                                    effect->at, DIRECTION_RIGHT);
    if (stamp.pose != NULL) {
        const int last = stamp.pose->frame_count - 1;
        stamp.frame =
            viewport->appearance->less_flashing ? last : int_min(age_ticks / FRAME_TICKS, last);
        sprite_map_stamp(viewport, stamp, PRIORITY_EFFECT);
    }
}

void sprite_effects_draw(const Viewport *viewport, const Effect *effect, int age_ticks) {
    if (effect->shape == EFFECT_AMOUNT) {
        const Point place = viewport_place(viewport, effect->at);
        sprite_objects_write(viewport, point_step(place, DIRECTION_UP, 2 + age_ticks / RISE_TICKS),
                             phrase_of("+%d", effect->amount).text,
                             palette_hue(viewport->appearance, HUE_WHITE));
    } else if (effect->shape == EFFECT_BURST) {
        draw_burst(viewport, effect, age_ticks);
    } else if (effect->shape == EFFECT_RING) {
        draw_ring(viewport, effect, age_ticks);
    } else {
        draw_frames(viewport, effect, age_ticks);
    }
}
