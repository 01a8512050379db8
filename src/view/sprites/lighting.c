#include "view/sprites/lighting.h"

#include "underheel/game/sight.h"
#include "underheel/view/rgb.h"
#include "view/noise.h"

enum {
    PERCENT = 100,
    BRIGHT_RADIUS_PERCENT = 36,
    MIDDLING_RADIUS_PERCENT = 66,
    FLICKER_TICKS = 7,
    FLICKER_ODDS = 3,
    // Remembered rock is always lighter than a remembered floor.
    REMEMBERED_TOP_COLOUR = 237,
    REMEMBERED_FACE_COLOUR = 236,
    LEDGE_LEAST_BRIGHTNESS = 110,
    BRIGHT_GREY_STEPS = 2,
};

// Steps along the ramp of greys.
static const int floor_steps[LIGHT_LEVEL_COUNT] = {2, 1, 0, -1};

// What has a hue is in the distance, and out of the torch's reach.
static Colour lit_floor(Colour colour, LightLevel level) {
    if (colour >= COLOUR_FIRST_GREY) {
        return colour_next_shade(colour, floor_steps[level]);
    }
    return level == LIGHT_NONE ? COLOUR_BLACK : colour;
}

// A ledge keeps the zone's hue. The rest turns to two greys, which are cheap to scroll.
static Colour remembered_wall(Colour colour) {
    if (colour >= COLOUR_FIRST_GREY) {
        return REMEMBERED_FACE_COLOUR;
    }
    return rgb_brightness(rgb_of_colour(colour)) >= LEDGE_LEAST_BRIGHTNESS
               ? colour_next_shade(colour, -1)
               : REMEMBERED_TOP_COLOUR;
}

static Colour lit_wall(Colour colour, LightLevel level) {
    if (colour == COLOUR_BLACK) {
        return colour;
    }
    if (level == LIGHT_NONE) {
        return remembered_wall(colour);
    }
    if (level != LIGHT_BRIGHT) {
        return colour;
    }
    return colour_next_shade(colour, colour < COLOUR_FIRST_GREY ? 1 : BRIGHT_GREY_STEPS);
}

void lighting_prepare(LitColours *lit) {
    for (LightLevel level = 0; level < LIGHT_LEVEL_COUNT; level++) {
        for (int colour = COLOUR_BLACK; colour <= UINT8_MAX; colour++) {
            lit->colours[SURFACE_FLOOR][level][colour] = lit_floor((Colour)colour, level);
            lit->colours[SURFACE_WALL][level][colour] = lit_wall((Colour)colour, level);
        }
    }
}

static int flicker_pixels(const Viewport *viewport) {
    const Point moment = {(int)(viewport->world->floor.tick / FLICKER_TICKS % INT16_MAX), 0};
    return !viewport->appearance->less_flashing && tile_noise(moment) % FLICKER_ODDS == 0 ? 1 : 0;
}

static int squared(int value) {
    return value * value;
}

// Whatever is lit is in sight, so no monster is ever hidden in the light.
static int squared_reach(const World *world, int tile_pixels) {
    const int tiles = sight_light_tiles(world);
    if (world->grid.view == VIEW_TOP && !world->floor.info.lit) {
        return squared(tiles * tile_pixels + tile_pixels / 2);
    }
    return tiles < SENSE_TILES ? squared(sight_lane_tiles(tiles) * tile_pixels + tile_pixels / 2)
                               : INT_MAX;
}

// It is centred on the hero's tile, as sight is.
Torchlight lighting_torchlight(const Viewport *viewport) {
    const int size = viewport->tile_size.x;
    const Point tile = hero_tile(viewport->hero);
    const int radius = sight_light_tiles(viewport->world) * size + size / 2;
    const int bright = squared(radius * BRIGHT_RADIUS_PERCENT / PERCENT - flicker_pixels(viewport));
    return (Torchlight){
        .centre = {tile.x * size + size / 2, tile.y * size + size / 2},
        .squared_radii = {[LIGHT_BRIGHT] = torch_is_out(viewport->world) ? -1 : bright,
                          [LIGHT_MIDDLING] = squared(radius * MIDDLING_RADIUS_PERCENT / PERCENT),
                          [LIGHT_DIM] = squared_reach(viewport->world, size)},
    };
}

Torchlight lighting_wall_torch(const Viewport *viewport, Point tile) {
    const int size = viewport->tile_size.x;
    return (Torchlight){
        .centre = {tile.x * size + size / 2, tile.y * size + size / 2},
        .squared_radii = {[LIGHT_BRIGHT] = squared(size),
                          [LIGHT_MIDDLING] = squared(WALL_TORCH_TILES * size),
                          [LIGHT_DIM] = INT_MAX},
    };
}
