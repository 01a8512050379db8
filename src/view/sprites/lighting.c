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
    REMEMBERED_LEAST_GREY = 40,
    REMEMBERED_PERCENT = 28,
    BRIGHT_GAIN = 24,
};

// Steps along the ramp of greys.
static const int floor_steps[LIGHT_LEVEL_COUNT] = {2, 1, 0, -1};

static Colour lit_floor(Colour colour, LightLevel level) {
    return colour >= COLOUR_FIRST_GREY ? colour_next_shade(colour, floor_steps[level]) : colour;
}

static Colour lit_wall(Colour colour, LightLevel level) {
    const Rgb rgb = rgb_of_colour(colour);
    if (colour == COLOUR_BLACK) {
        return colour;
    }
    if (level == LIGHT_NONE) {
        const int grey = REMEMBERED_LEAST_GREY + rgb_brightness(rgb) * REMEMBERED_PERCENT / PERCENT;
        return rgb_nearest_colour(grey * RGB_GREY_UNIT);
    }
    if (level != LIGHT_BRIGHT) {
        return colour;
    }
    return rgb_nearest_colour(rgb_of_channels(rgb_channel(rgb, 0) + BRIGHT_GAIN,
                                              rgb_channel(rgb, 1) + BRIGHT_GAIN,
                                              rgb_channel(rgb, 2) + BRIGHT_GAIN));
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
